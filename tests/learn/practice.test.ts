import { bestAction } from '@shared/game/chart';
import { expectOk } from '@shared/ipc/result';
import { CLASSIC, EUROPEAN } from '@shared/game/rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import { chartFor } from '../../electron/analysis/chart';
import { Practice } from '../../electron/learn/training/practice';
import { dump } from '../support/books';
import { freshDatabase } from '../support/database';
import { gradeAll, playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { analyserInThread } from '../support/review';

const HIT_ON_19 = 'hard-19 6 9+10';
const STAND_ON_11 = 'hard-11 6 5+6';

async function practising() {
  const { db } = await freshDatabase();
  playStacked(db, { bets: [5, 0, 0], cards: 'Ts 6d 9h Kc Qs', actions: ['hit'] });
  playStacked(db, { bets: [50, 0, 0], cards: '6s 6d 5h Kc Qs', actions: ['stand'] });
  gradeAll(db);
  const practice = new Practice(db, analyserInThread);
  const next = async (rules = EUROPEAN, cell, origin) => expectOk(await practice.next(rules, cell, origin));
  const answer = async ({ key }, action) => expectOk(await practice.answer(key, action));
  const answerRightly = (question, rules = EUROPEAN) => {
    const { row, up } = question.view.turn.cell;
    return answer(question, bestAction(chartFor(rules).cells[`${row} ${up}`].values));
  };
  return { db, practice, next, answer, answerRightly };
}

test('deals the costliest mistake first, with no values and no hidden card, then the rest, then the chart', async () => {
  const { next, answerRightly } = await practising();
  const first = await next();
  expect(first).toMatchObject({ key: STAND_ON_11, counts: { due: 2 } });
  expect(JSON.stringify(first)).not.toMatch(/Kc|Qs/);
  // A message has values of its own.
  expect(JSON.stringify(first, (key, each) => (key === 'blocked' ? null : each))).not.toMatch(/values/);
  expect((await answerRightly(first)).verdict.grade).toBe('correct');
  const second = await next();
  expect(second.key).toBe(HIT_ON_19);
  await answerRightly(second);
  expect(await next()).toMatchObject({ lost: 0, counts: { due: 0, resting: 2 } });
});

test('a wrong answer comes back after two others', async () => {
  const { next, answer, answerRightly } = await practising();
  expect(await answer(await next(), 'stand')).toMatchObject({
    comesBack: 'soon',
    verdict: { grade: 'blunder' },
  });
  const keys = [];
  for (let turn = 0; turn < 3; turn++) {
    const question = await next();
    keys.push(question.key);
    await answerRightly(question);
  }
  expect(keys.indexOf(STAND_ON_11)).toBe(2);
});

test('a right answer comes back later and later until it retires, or is got wrong at the table again', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { db, next, answerRightly } = await practising();
  const rests = [];
  while (rests.at(-1) !== 'never' && rests.length < 10) {
    const question = await next();
    expect(question.key).toBe(STAND_ON_11);
    rests.push((await answerRightly(question)).comesBack);
    expect((await next()).key).not.toBe(STAND_ON_11);
    vi.setSystemTime(Date.now() + (Number(rests.at(-1)) || 1e11));
  }
  expect(rests).toEqual([600_000, 86_400_000, 3 * 86_400_000, 7 * 86_400_000, 'never']);
  expect(await next()).toMatchObject({ key: HIT_ON_19, counts: { retired: 1 } });

  playStacked(db, { cards: '5c 6h 6c Kc Qs', actions: ['stand'] });
  gradeAll(db);
  expect((await next()).key).toBe(STAND_ON_11);
});

test('keeps to one table and, if asked, to one cell', async () => {
  const { next, answerRightly } = await practising();
  expect(await next(CLASSIC)).toMatchObject({ lost: 0, counts: { due: 0 } });
  for (const cell of [
    { row: 'hard-19', up: 6 },
    { row: 'hard-20', up: 10 },
    { row: 'pair-1', up: 1 },
    { row: 'insurance', up: 1 },
  ]) {
    for (let turn = 0; turn < 3; turn++) {
      const question = await next(EUROPEAN, cell);
      expect(question.view.turn.cell).toEqual(cell);
      await answerRightly(question);
    }
  }
});

test.each([CLASSIC, EUROPEAN])('every cell of the chart is dealt as that cell, at %j', async (rules) => {
  const { next } = await practising();
  for (const { row, up } of Object.values(chartFor(rules).cells))
    expect((await next(rules, { row, up })).view.turn.cell).toEqual({ row, up });
});

test('it is finished while every hand rests, and for good once they have retired', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { next, answer } = await practising();
  const leak = () => next(EUROPEAN, { row: 'hard-19', up: 6 });
  expect(await answer(await leak(), 'hit')).toMatchObject({ comesBack: 'soon', counts: { due: 1 } });
  for (let streak = 1; streak <= 4; streak++) {
    const question = await leak();
    expect(question.finished).toBeNull();
    const { comesBack, counts } = await answer(question, 'stand');
    expect(counts).toEqual({ due: 0, resting: 1, retired: 0 });
    expect((await leak()).finished).toEqual({ until: Date.now() + comesBack });
    vi.setSystemTime(Date.now() + comesBack);
  }
  expect(await answer(await leak(), 'stand')).toMatchObject({ comesBack: 'never', counts: { retired: 1 } });
  expect((await leak()).finished).toEqual({ until: null });
});

test('keeps to the rounds played here, or to the imported ones, if asked', async () => {
  const { db, next } = await practising();
  storeRounds(db, someRounds(40));
  gradeAll(db);
  expect((await next()).counts.due).toBeGreaterThan(2);
  expect(await next(EUROPEAN, undefined, 'played')).toMatchObject({ imported: false, counts: { due: 2 } });
  expect(await next(EUROPEAN, undefined, 'imported')).toMatchObject({ imported: true });
});

test('writes nothing but its own schedule, and takes one legal answer a question', async () => {
  const { db, practice, next, answer } = await practising();
  const before = dump(db);
  const question = await next();
  expect((await practice.answer(question.key, 'split')).code).toBe('not-allowed');
  await answer(question, 'hit');
  expect((await practice.answer(question.key, 'double')).code).toBe('stale');
  expect({ ...dump(db), practice: [] }).toEqual(before);
});
