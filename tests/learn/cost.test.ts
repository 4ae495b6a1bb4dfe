import { Worker } from 'node:worker_threads';
import { CONTRACT } from '@shared/ipc/contract';
import { sum } from '@shared/game/money';
import { CLASSIC, EUROPEAN, VEGAS_SHOE } from '@shared/game/rules';
import { expect, test, vi } from 'vitest';
import { chartFor } from '../../electron/analysis/chart';
import { Forecaster } from '../../electron/learn/cost/forecaster';
import { Habits } from '../../electron/learn/hands/habits';
import { masteryOf } from '../../electron/learn/training/mastery';
import { bestStrategy, strategyWith } from '../../electron/learn/cost/strategies';
import { simulate } from '../../electron/learn/cost/simulation';
import { blankMemory } from '../../electron/store/history/hand-memory';
import { handAt } from '../../electron/learn/hands/chart-hands';
import { spotKey, typicalFrequencies } from '../../electron/learn/hands/frequencies';
import { dump } from '../support/books';
import { bundle } from '../support/bundle';
import { freshDatabase } from '../support/database';
import { analyserInThread } from '../support/review';

const RICH = 100_000_000;
const holds = ({ low, high }, truth) => low <= truth && truth <= high;
const metOnce = (hand, wrong) => ({ ...blankMemory(hand), played: 1, latest: [[0, wrong]] });
const classicBest = bestStrategy();

test.each([EUROPEAN, VEGAS_SHOE])(
  'best play earns the analyser’s edge, within the stated margin, at %j',
  (rules) => {
    const plan = { rules, bet: 1000, rounds: 200, bankroll: RICH };
    const [{ edge, net, broke, fan }] = simulate(plan, [bestStrategy()], { trials: 200, seed: 1 });
    const exact = chartFor(rules).edge;
    expect(holds(edge, exact)).toBe(true);
    expect(holds(net, exact * 200 * 1000)).toBe(true);
    expect(edge.high - edge.low).toBeLessThan(0.035);
    expect(broke).toMatchObject({ value: 0, high: expect.closeTo(0.019, 3) });
    expect(fan[0]).toEqual({ round: 0, bankrolls: Array(5).fill(RICH) });
    expect(fan.at(-1).bankrolls).toEqual([...new Set(fan.at(-1).bankrolls)].sort((a, b) => a - b));
  },
);

test('the margins are honest: about 19 in 20 hold the truth, and half as wide ones would not', () => {
  const plan = { rules: CLASSIC, bet: 100, rounds: 10, bankroll: 400 };
  const outlooks = Array.from(
    { length: 100 },
    (_, seed) => simulate(plan, [classicBest], { trials: 100, seed })[0],
  );
  for (const name of ['broke', 'ahead', 'net', 'edge']) {
    const estimates = outlooks.map((outlook) => outlook[name]);
    const truth = sum(estimates.map(({ value }) => value)) / estimates.length;
    const halved = estimates.map(({ value, low, high }) => ({
      low: (value + low) / 2,
      high: (value + high) / 2,
    }));
    expect(estimates.filter((each) => holds(each, truth)).length, name).toBeGreaterThanOrEqual(89);
    expect(halved.filter((each) => holds(each, truth)).length, name).toBeLessThan(82);
  }
});

test('a shoe lasts to its cut card, and nobody bets what they do not have', () => {
  const depths = [];
  const splurge = ({ actions, dealt }) => (
    depths.push(sum(dealt)),
    actions.includes('double') ? 'double' : actions[0]
  );
  const [{ fan, broke }] = simulate(
    { rules: VEGAS_SHOE, bet: 100, rounds: 1000, bankroll: 5000 },
    [splurge],
    { trials: 20, seed: 1 },
  );
  expect(Math.max(...depths)).toSatisfy((depth) => depth > 220 && depth < 234);
  expect(broke.value).toBe(1);
  expect(Math.min(...fan.flatMap(({ bankrolls }) => bankrolls))).toBeGreaterThanOrEqual(0);
});

test('a player’s own choices cost in the simulation what the mastery map says', () => {
  const chart = chartFor(CLASSIC);
  // Never draws to a hand that could bust.
  const memories = typicalFrequencies(CLASSIC, chart).map(({ cell, open }) => {
    const hand = handAt(chart, cell, open);
    return metOnce(hand, /^hard-1[2-6]/.test(cell.row) && hand.play === 'hit' ? 'stand' : '');
  });
  const met = new Map();
  const watched = (position) => {
    const key = spotKey(position.cell, position.actions);
    met.set(key, (met.get(key) ?? 0) + 1 / 40_000);
    return classicBest(position);
  };
  const strategies = [watched, strategyWith(new Habits(chart, memories), classicBest)];
  const [best, own] = simulate({ rules: CLASSIC, bet: 100, rounds: 200, bankroll: RICH }, strategies, {
    trials: 200,
    seed: 1,
  });
  const { lately } = masteryOf({ chart, rules: CLASSIC, memories, here: [], differing: new Map() }, 0).cost;
  expect(lately).toBeGreaterThan(0.03);
  expect(Math.abs(best.edge.value - own.edge.value - lately)).toBeLessThan(0.007);
  for (const { cell, open, often } of typicalFrequencies(CLASSIC, chart))
    expect(Math.abs((met.get(spotKey(cell, open)) ?? 0) - often)).toBeLessThan(0.001 + often / 5);
});

test('a cell never met is played like the cells that resemble it', () => {
  const neverDoubled = [3, 4, 5].map((up) => metOnce({ row: 'hard-11', up, play: 'double' }, 'hit'));
  const habits = new Habits(chartFor(CLASSIC), neverDoubled);
  expect(habits.lapses({ row: 'hard-11', up: 6 }, ['hit', 'stand', 'double'])).toEqual({ hit: 0.75 });
  expect(habits.lapses({ row: 'hard-16', up: 10 }, ['hit', 'stand'])).toEqual({ stand: 0 });
});

test('runs in a worker, reports progress, can be cancelled or overtaken, and writes nothing', async () => {
  const script = await bundle('electron/learn/cost/forecast.worker.ts');
  const { db } = await freshDatabase();
  const before = dump(db);
  const forecaster = new Forecaster(db, analyserInThread, (workerData) => new Worker(script, { workerData }));
  const start = (rounds) =>
    forecaster.run({ rules: CLASSIC, bet: 100, rounds, bankroll: RICH }).catch(({ refusal }) => refusal.code);
  const [overtaken, cancelled] = [start(10_000), start(10_000)];
  await vi.waitUntil(() => forecaster.progress() > 0, { timeout: 60_000 });
  await forecaster.stop();
  expect([await overtaken, await cancelled]).toEqual(['cancelled', 'cancelled']);
  expect(await start(10)).toMatchObject({ trials: 4000, own: null, edge: chartFor(CLASSIC).edge });
  expect(dump(db)).toEqual(before);
});

test.each([{ bet: 150 }, { bet: 0 }, { rounds: 10_001 }, { bankroll: 900 }])(
  'a plan with %j is refused',
  (change) => {
    const plan = { rules: CLASSIC, bet: 1000, rounds: 100, bankroll: 1000 };
    const passes = (payload) => CONTRACT['cost.simulate'].payload.safeParse(payload).success;
    expect([passes(plan), passes({ ...plan, ...change })]).toEqual([true, false]);
  },
);
