import { bestAction, cellKey, ranked } from '@shared/game/chart';
import { sum } from '@shared/game/money';
import { expectOk } from '@shared/ipc/result';
import { CLASSIC, EUROPEAN, TABLES, VEGAS_SHOE } from '@shared/game/rules';
import { cutAt, trueCount } from '@shared/game/shoe';
import { expect, onTestFinished, test, vi } from 'vitest';
import { chartFor } from '../../electron/analysis/chart';
import { positionOf } from '../../electron/engine/position';
import { dealKey } from '../../electron/learn/hands/chart-hands';
import { countdown, trueCounts } from '../../electron/learn/training/counting';
import { drawRun, topicsFor } from '../../electron/learn/training/drills';
import { Practice } from '../../electron/learn/training/practice';
import { Runs } from '../../electron/learn/training/runs';
import { dump } from '../support/books';
import { freshDatabase } from '../support/database';
import { gradeAll, playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { randomRules, seeded } from '../support/random';
import { analyserInThread } from '../support/review';

async function drilling() {
  const { db } = await freshDatabase();
  const runs = new Runs(db, analyserInThread, seeded('runs'));
  const answer = (key, action, more) =>
    runs.answer({ rules: EUROPEAN, key, own: false, action, again: false, ...more });
  return { db, runs, answer };
}

const margin = (rules, cell) => {
  const [[, best], [, second]] = ranked(chartFor(rules).cells[cellKey(cell)].values);
  return best - second;
};

test.each([EUROPEAN, VEGAS_SHOE, randomRules(seeded('a')), randomRules(seeded('b'))])(
  'every hand that a drill can ask is dealt in its cell, at %j',
  (rules) => {
    const topics = topicsFor(rules, chartFor(rules), []);
    expect(topics.length).toBeGreaterThan(300);
    for (const { cell, keys } of topics)
      for (const key of keys) expect(positionOf(dealKey(rules, key)).cell, key).toEqual(cell);
  },
);

test.each(['hard', 'soft', 'pair'])(
  'a run of %s hands has twenty of them, and no cell twice',
  async (kind) => {
    const { runs } = await drilling();
    const cells = (await runs.deal(CLASSIC, kind)).map(({ view }) => cellKey(view.turn.cell));
    expect(new Set(cells).size).toBe(20);
    expect(cells.filter((cell) => !cell.startsWith(kind))).toEqual([]);
  },
);

test('a beginner is dealt what is common and costly, in drills and in Practice', async () => {
  const topics = topicsFor(EUROPEAN, chartFor(EUROPEAN), []);
  const random = seeded('beginner');
  const keys = Array.from({ length: 100 }, () => drawRun(topics, 'all', random)).flat();
  const times = (cell) => keys.filter((key) => key.startsWith(`${cell} `)).length;
  expect(times('soft-19 3')).toBeLessThan(2);
  expect(times('hard-13 10')).toBeGreaterThan(20);

  const { db } = await drilling();
  const { view } = expectOk(await new Practice(db, analyserInThread).next(EUROPEAN));
  expect(margin(EUROPEAN, view.turn.cell)).toBeGreaterThan(0.05);
});

test('runs lean to a weak cell, and away from it once it is learnt', async () => {
  const { runs, answer } = await drilling();
  const runsWithIt = async () => {
    const dealt = await Promise.all(Array.from({ length: 20 }, () => runs.deal(EUROPEAN, 'hard')));
    return dealt.flat().filter(({ key }) => key.startsWith('hard-18 7 ')).length;
  };
  const unmet = await runsWithIt();
  await answer('hard-18 7 8+10', 'hit');
  const weak = await runsWithIt();
  for (let turn = 0; turn < 12; turn++) await answer('hard-18 7 8+10', 'stand');
  expect(weak).toBeGreaterThan(2 * Math.max(unmet, await runsWithIt()));
});

test('a hand missed in a drill comes due, rests when it is right, and is due again; one never missed is not', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { db, runs, answer } = await drilling();
  await answer('hard-18 7 8+10', 'stand');
  expect(runs.due(EUROPEAN)).toEqual({ count: 0, next: null });
  await answer('hard-19 6 9+10', 'hit');
  expect(runs.due(EUROPEAN).count).toBe(1);
  expect(runs.due(CLASSIC).count).toBe(0);
  expect(expectOk(await new Practice(db, analyserInThread).next(EUROPEAN)).counts.due).toBe(1);

  await answer('hard-19 6 9+10', 'stand');
  expect(runs.due(EUROPEAN)).toEqual({ count: 0, next: Date.now() + 600_000 });
  vi.setSystemTime(Date.now() + 600_000);
  expect(await runs.deal(EUROPEAN, 'due')).toMatchObject([{ key: 'hard-19 6 9+10' }]);
});

test('what is due needs no analyser, leaves imports out, and is dealt as it was played, 25 at most', async () => {
  const { db, runs, answer } = await drilling();
  playStacked(db, { cards: '2s 6d 7h Kc Ts Qs', actions: ['hit', 'hit'] });
  storeRounds(db, someRounds(40));
  gradeAll(db);
  const withoutAnalyser = new Runs(db, null, null);
  const [hand, ...others] = await withoutAnalyser.deal(EUROPEAN, 'due');
  expect([hand.view.hands[0].cards.map(({ card }) => card), others]).toEqual([['2s', '7h', 'Ts'], []]);
  expect(JSON.stringify(hand)).not.toMatch(/Kc|Qs/);
  expect(expectOk(await answer(hand.key, 'stand', { own: true })).comesBack).toBe(600_000);

  for (const total of [17, 18, 19])
    for (let up = 1; up <= 10; up++) await answer(`hard-${total} ${up} ${total - 10}+10`, 'surrender');
  expect(withoutAnalyser.due(EUROPEAN).count).toBeGreaterThan(25);
  expect(await runs.deal(EUROPEAN, 'due')).toHaveLength(25);
});

test('a run writes only the schedule and the map, and a bad answer nothing', async () => {
  const { db, runs, answer } = await drilling();
  playStacked(db, { cards: 'Ts 6d 9h Kc Qs', actions: ['hit'] });
  gradeAll(db);
  const before = dump(db);
  for (const key of [
    '',
    'hard-19 6 2+3',
    'hard-99 6 9+10',
    'hard-19 0 9+10',
    'soft-21 6 1+10',
    'hard-20 6 10+10+10',
  ])
    expect((await answer(key, 'hit')).code, key).toBe('not-found');
  expect((await answer('hard-19 6 9+10', 'split')).code).toBe('not-allowed');
  expect(dump(db)).toEqual(before);
  for (const { key, view } of await runs.deal(EUROPEAN, 'pair'))
    expectOk(await answer(key, bestAction(chartFor(EUROPEAN).cells[cellKey(view.turn.cell)].values)));
  expect({ ...dump(db), practice: [], choices: before.choices }).toEqual(before);
});

test('a deck to count down has no card twice', () => {
  expect(new Set(countdown(seeded('deck'))).size).toBe(45);
});

test.each([TABLES.europeanShoe, { ...CLASSIC, shuffle: '50%' }])(
  'true counts are asked before the cut card, at %j',
  (rules) => {
    const shoes = trueCounts(rules, cutAt(rules), seeded('counts'));
    expect(new Set(shoes.map(({ count, unseen }) => `${count} ${unseen}`)).size).toBe(10);
    expect(Math.max(...shoes.map(({ gone }) => gone))).toBeLessThanOrEqual(cutAt(rules));
    expect(sum(shoes.map(({ unseen }) => unseen % 13))).toBe(0);
    expect(Math.max(...shoes.map((shoe) => Math.abs(trueCount(shoe))))).toBeLessThanOrEqual(9);
  },
);
