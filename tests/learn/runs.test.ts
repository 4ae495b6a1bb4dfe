import { cellKey } from '@shared/game/chart';
import { LESSONS } from '@shared/game/lessons';
import { CLASSIC, EUROPEAN, VEGAS_SHOE } from '@shared/game/rules';
import { expect, test } from 'vitest';
import { passLesson } from '../../electron/learn/course/progress';
import { eraseHistory } from '../../electron/store/backup/erasing';
import { dump } from '../support/books';
import { freshDatabase } from '../support/database';
import { gradeAll, playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { seeded } from '../support/random';
import { answerIn, cellOn, optionsFor, runsOn } from '../support/training';

const rules = EUROPEAN;
const TODAY = { rules, kind: 'today' };
const worst = ({ hand }) => optionsFor(hand).at(-1)[0];
const stepOf = ({ source: { kind }, step }) => ({ kind, step });

async function training() {
  const { db, folder } = await freshDatabase();
  return { db, folder, runs: runsOn(db, Date.now() + 60_000) };
}

test.each(['hard', 'soft', 'pair'])(
  'a drill of %s hands has twenty of them, and no cell twice',
  async (kind) => {
    const { runs } = await training();
    const cells = (await runs.deal({ rules: CLASSIC, kind })).map(({ view }) => cellKey(view.turn.cell));
    expect(new Set(cells).size).toBe(20);
    expect(cells.filter((cell) => !cell.startsWith(kind))).toEqual([]);
  },
);

test('drills lean to a weak hand, and away from it once it is learnt', async () => {
  const { db } = await training();
  const runs = runsOn(db, Date.now(), seeded('leaning'));
  const answer = (action) => runs.answer({ rules, key: 'hard-18 7 8+10', action });
  const drillsWithIt = async () => {
    const dealt = await Promise.all(Array.from({ length: 20 }, () => runs.deal({ rules, kind: 'hard' })));
    return dealt.flat().filter(({ key }) => key.startsWith('hard-18 7 ')).length;
  };
  const unmet = await drillsWithIt();
  await answer('hit');
  const weak = await drillsWithIt();
  for (let turn = 1; turn < 12; turn++)
    await runsOn(db, Date.now() + turn).answer({ rules, key: 'hard-18 7 8+10', action: 'stand' });
  expect(weak).toBeGreaterThan(2 * Math.max(unmet, await drillsWithIt()));
});

test('a beginner is sent to the next lesson, and somebody who has played to their hands', async () => {
  const { db, runs } = await training();
  expect(await runs.today(rules)).toMatchObject({ lesson: 'first', due: { count: 0 }, hands: { new: 25 } });
  passLesson(db, rules, 'cards');
  expect((await runs.today(VEGAS_SHOE)).lesson).toBe('stand');
  const player = await training();
  storeRounds(player.db, someRounds(120), 'mine', true);
  gradeAll(player.db);
  const { lesson, due, hands } = await player.runs.today(rules);
  expect([lesson, due]).toEqual([null, await player.runs.due(rules)]);
  expect(hands.due).toBeGreaterThan(5);
  for (const each of LESSONS) passLesson(db, rules, each);
  expect((await runs.today(rules)).lesson).toBeNull();
});

test('Today asks what is due as it was played, the costliest first, and hides the cards to come', async () => {
  const { db, runs } = await training();
  playStacked(db, { cards: '2s 6d 7h Kc Ts Qs', actions: ['hit', 'hit'] });
  playStacked(db, { cards: 'Ts Td Jh Kc Qs', actions: ['hit'] });
  gradeAll(db);
  const hands = await runs.deal(TODAY);
  expect(hands.map(({ reason }) => reason)).toEqual(['due', 'due', ...Array(23).fill('new')]);
  const cards = hands.slice(0, 2).map(({ view }) => view.hands[0].cards.map(({ card }) => card).join(' '));
  expect(cards).toEqual(['Ts Jh', '2s 7h Ts']);
  expect(JSON.stringify(hands.slice(0, 2))).not.toMatch(/Kc|Qs/);
});

test('a run outlasts quitting and other runs, asks a miss again, and ends with what was gained', async () => {
  const { db, folder, runs } = await training();
  const begun = await runs.start(TODAY);
  const missed = await answerIn(runs, begun, worst(begun));
  await runs.start({ rules, kind: 'due' });
  db.close();

  const reopened = runsOn((await freshDatabase(folder)).db, Date.now() + 120_000);
  expect((await reopened.today(rules)).unfinished).toContainEqual({ source: TODAY, done: 1, left: 25 });
  let run = await reopened.start(TODAY);
  expect(run).toEqual(missed);
  const again = [];
  for (run = await reopened.skip(stepOf(run)); run.hand; run = await answerIn(reopened, run))
    if (run.hand.again) again.push([run.done, run.hand.key]);
  expect(again).toEqual([[4, begun.hand.key]]);
  expect(run.score).toMatchObject({
    answered: 24,
    right: 23,
    misses: [{ hand: { key: begun.hand.key } }],
    next: { due: { count: 0 } },
  });
  expect([run.score.improved.length, run.score.cost > 0]).toEqual([23, true]);
  expect((await reopened.start(TODAY)).done).toBe(0);
});

test('a doubled answer counts once, and an erased run takes none', async () => {
  const { db, runs } = await training();
  const run = await runs.start(TODAY);
  const both = await Promise.allSettled([answerIn(runs, run), answerIn(runs, run)]);
  expect([both.map(({ status }) => status), dump(db).answers.length]).toEqual([['fulfilled', 'rejected'], 1]);
  eraseHistory(db);
  await expect(answerIn(runs, both[0].value)).rejects.toThrow(/no longer open/);
  expect((await runs.today(rules)).unfinished).toEqual([]);
});

test('a check, a retry and a cell all feed the map, and end with a score', async () => {
  const { db, runs } = await training();
  const { roundId } = playStacked(db, { rules: CLASSIC, cards: 'Ts 6d 9h Kc Qs', actions: ['hit'] }).view();
  gradeAll(db);
  const sources = [
    { kind: 'check', keys: ['hard-19 6 9+10'] },
    { kind: 'retry', decisions: [{ id: roundId, decision: 0 }] },
    { kind: 'cell', cell: { row: 'hard-19', up: 6 } },
  ];
  for (const source of sources) {
    const run = await runs.start({ rules, ...source });
    expect(run.hand.rules).toEqual(source.kind === 'retry' ? CLASSIC : rules);
    expect((await answerIn(runs, run)).score).toMatchObject({ answered: 1, right: 1 });
  }
  expect(await cellOn(db, rules, 'hard-19 6')).toMatchObject({ right: 3, wrong: 1 });
  expect((await runs.end(stepOf(await runs.start(TODAY)))).score).toMatchObject({ answered: 0 });
});

test('an answer writes only the training, and a bad one nothing', async () => {
  const { db, runs } = await training();
  playStacked(db, { cards: 'Ts 6d 9h Kc Qs', actions: ['hit'] });
  gradeAll(db);
  const before = dump(db);
  for (const key of [
    '',
    'hard-19 6',
    'hard-19 6 2+3',
    'soft-21 6 1+10',
    'hard-20 6 10+10+10',
    'hard-19 6 @0 gone',
  ])
    expect((await runs.answer({ rules, key, action: 'hit' })).code, key).toBe('not-found');
  expect((await runs.answer({ rules, key: 'hard-19 6 9+10', action: 'split' })).code).toBe('not-allowed');
  await expect(runs.start({ rules, kind: 'check', keys: ['nothing'] })).rejects.toThrow(/names no hand/);
  expect(dump(db)).toEqual(before);
  await answerIn(runs, await runs.start(TODAY));
  expect({ ...dump(db), answers: [], runs: [], memory: before.memory }).toEqual(before);
});
