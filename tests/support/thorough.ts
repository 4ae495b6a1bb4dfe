/** `.ci/run` sets this, for the long form of the tests that try one thing many times over. */
export const THOROUGH = Boolean(process.env.THOROUGH);

/** The languages to measure a fit in. The short form keeps to English and the pseudo-language, which is 40% longer. */
export const toFit = (languages) => languages.filter((language) => THOROUGH || language.startsWith('en'));

/** Whether to measure a fit at a size. The short form keeps to the smallest screen. */
export const sizeIsTried = ([width, height]) => THOROUGH || (width === 800 && height === 480);
