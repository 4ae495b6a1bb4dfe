/** `.ci/run` sets this, for the long form of the tests that try one thing many times over. */
export const THOROUGH = Boolean(process.env.THOROUGH);

/** The languages to measure a fit in. The short form keeps to English and the pseudo-language, which is 40% longer. */
export const toFit = (languages) => languages.filter((language) => THOROUGH || language.startsWith('en'));
