import { DECK } from '@shared/game/cards';
import { expect, test } from 'vitest';
import { shuffledDeck } from '../../electron/engine/shuffle';
import { seeded } from '../support/random';

const SHUFFLES = 26_000;

/** Chi-square of cards against places, in standard deviations from a fair shuffle's mean. */
function unevenness(shuffle) {
  const seen = new Map(DECK.map((card) => [card, new Array(52).fill(0)]));
  for (let run = 0; run < SHUFFLES; run++) shuffle().forEach((card, place) => seen.get(card)[place]++);
  const expected = SHUFFLES / 52;
  const chiSquare = [...seen.values()]
    .flat()
    .reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const freedom = 51 * 51;
  // Each shuffle fills every row and column once, which scales the statistic by 52/51.
  return ((chiSquare * 51) / 52 - freedom) / Math.sqrt(2 * freedom);
}

test('every card is as likely in every place', () => {
  const random = seeded('shuffle');
  expect(Math.abs(unevenness(() => shuffledDeck(random)))).toBeLessThan(3.3);
});

test('the same measure catches modulo bias', () => {
  const random = seeded('shuffle');
  expect(unevenness(() => shuffledDeck((limit) => random(256) % limit))).toBeGreaterThan(10);
});
