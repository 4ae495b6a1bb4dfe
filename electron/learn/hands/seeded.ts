import type { RandomBelow } from '../../engine/shuffle';

const WARM_UP = 15;

/** Chris Doty-Humphrey's SFC32: quick, repeatable and statistically sound, but never for the real table. */
export function seededRandom(a: number, b: number, c: number): RandomBelow {
  let counter = 1;
  const random: RandomBelow = (limit) => {
    const output = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return Math.floor(((output >>> 0) / 2 ** 32) * limit);
  };
  for (let step = 0; step < WARM_UP; step++) random(1);
  return random;
}
