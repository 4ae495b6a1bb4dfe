import { sum } from '@shared/game/money';
import { VEGAS_SHOE } from '@shared/game/rules';
import { expect, test } from 'vitest';
import { gradeRound, recallGrades, weighRound } from '../../electron/grading/grade';
import { Grader } from '../../electron/grading/grader';
import { readReplay } from '../../electron/history/list';
import { readStatistics } from '../../electron/history/statistics';
import { mendHistory } from '../../electron/store/repair/mending';
import { flatBet, hiLoBet, shoeRounds } from '../support/counting';
import { freshDatabase } from '../support/database';
import { storeRounds } from '../support/history';

// One deck turns over quickly, so a short run sees many shoes. The benchmark does the same at six.
const RULES = { ...VEGAS_SHOE, decks: 1, splitHands: 2 };

async function weighedHistory(rounds) {
  const { db } = await freshDatabase();
  db.pragma('synchronous = OFF');
  storeRounds(db, rounds);
  const work = [];
  const worker = {
    grade: async (records) => (work.push('grade'), records.map(gradeRound)),
    weigh: async (round) => (work.push('weigh'), weighRound(round)),
  };
  const grader = new Grader(db, worker, () => undefined);
  await grader.catchUp();
  const graded = readStatistics(db, {});
  await grader.catchUpWithEdges();
  return { db, work, graded, ...readStatistics(db, {}) };
}

test('a counter’s gain has a term of its own, which for a flat bettor is near zero', async () => {
  const shares = [];
  for (const betOn of [flatBet, hiLoBet]) {
    const rounds = shoeRounds(RULES, 160, betOn);
    const { split, totals } = await weighedHistory(rounds);
    expect(split.edge + split.counting - split.mistakes + split.luck).toBe(totals.net);
    shares.push(split.counting / sum(rounds.flatMap(({ bets }) => bets)));
  }
  expect(Math.abs(shares[0])).toBeLessThan(0.005);
  expect(shares[1]).toBeGreaterThan(0.01);
});

test('edges come after all the grades, move only luck, and outlast a mend', async () => {
  const rounds = shoeRounds(RULES, 40, hiLoBet);
  const partDealt = rounds.filter(({ dealt }) => dealt);
  const { db, work, graded, split, totals } = await weighedHistory(rounds);
  expect(work).toEqual(['grade', 'grade', ...partDealt.map(() => 'weigh')]);
  expect([graded.totals.edgesDue, graded.split.counting, totals.edgesDue]).toEqual([partDealt.length, 0, 0]);
  expect(split).toEqual({
    ...graded.split,
    counting: split.counting,
    luck: graded.split.luck - split.counting,
  });

  const edges = rounds.map(({ id }) => readReplay(db, id).edge);
  expect(sum(edges.map((edge, index) => edge * sum(rounds[index].bets)))).toBeCloseTo(
    totals.expected + totals.counting,
    6,
  );

  mendHistory(db, recallGrades, () => undefined);
  expect(readStatistics(db, {})).toMatchObject({
    split,
    totals: { edgesDue: 0, variance: expect.closeTo(totals.variance, 2) },
  });
});
