import { sum } from '@shared/game/money';
import { CLASSIC, EUROPEAN } from '@shared/game/rules';
import { expect, test } from 'vitest';
import { readImprovement } from '../../electron/history/improvement';
import { freshDatabase } from '../support/database';
import { gradeAll } from '../support/folders';
import { storeRounds } from '../support/history';
import { nineteens, PLAYERS, roundsToDraw, trendsTold } from '../support/improving';

test('a player who does not change is seldom told so, and one whose mistakes halve nearly always', () => {
  const pool = roundsToDraw(EUROPEAN, 3000);
  expect(trendsTold(pool, PLAYERS.steady(0.2), 200).unclear).toBeGreaterThanOrEqual(0.9);
  expect(trendsTold(pool, PLAYERS['halving at once'](0.2), 100).better).toBeGreaterThanOrEqual(0.95);
  expect(trendsTold(pool, (done) => 0.1 + done / 5, 20).worse).toBeGreaterThanOrEqual(0.9);
});

async function progressOf(count, isWrong, changes) {
  const { db } = await freshDatabase();
  const rounds = nineteens(count, isWrong, changes);
  storeRounds(db, rounds, 'mine', true);
  gradeAll(db);
  expect(readImprovement(db, { rules: CLASSIC })).toEqual({
    trend: 'unclear',
    rounds: 0,
    curve: [],
    hands: [],
  });
  const perBet = db.prepare('SELECT max(cost) / 1000 FROM rounds').pluck().get();
  return { perBet, ...readImprovement(db, { rules: { ...EUROPEAN, shuffle: '50%' } }) };
}

test('the curve is in bets per 100 rounds, and the hands that made the difference are named', async () => {
  const { trend, curve, hands, perBet } = await progressOf(400, (at) => at % (at < 200 ? 5 : 20) === 0);
  expect(trend).toBe('better');
  expect(curve.map(({ cost }) => Math.round(cost / perBet))).toEqual([20, 20, 5, 5]);
  expect(curve[0].margin / perBet).toBeCloseTo(1.96 * Math.sqrt(100 * 0.2 * 0.8), 1);
  expect(hands).toEqual([
    { row: 'hard-19', up: 6, before: expect.closeTo(20 * perBet), after: expect.closeTo(5 * perBet) },
  ]);
});

test('neither lower stakes nor hints look like getting better', async () => {
  const lowerStakes = await progressOf(
    400,
    (at) => at % 5 === 0,
    (at) => ({ bets: [0, at < 200 ? 1000 : 100, 0] }),
  );
  const hints = await progressOf(
    400,
    (at) => at < 200 && at % 5 === 0,
    (at) => ({ advised: at < 200 ? [] : [0] }),
  );
  expect([lowerStakes.trend, hints.trend]).toEqual(['unclear', 'unclear']);
  expect(sum(hints.curve.map(({ rounds }) => rounds))).toBe(200);
});
