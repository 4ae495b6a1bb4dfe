import fs from 'node:fs';
import { isMistake } from '@shared/game/advice';
import { pointsOf } from '@shared/game/cards';
import { dayOf } from '@shared/player/day';
import { sum } from '@shared/game/money';
import { expectOk } from '@shared/ipc/result';
import { CLASSIC, EUROPEAN, sameRules } from '@shared/game/rules';
import { beforeAll, describe, expect, test } from 'vitest';
import { foldRound } from '../../electron/engine/round';
import { viewOf } from '../../electron/engine/view';
import { Grader } from '../../electron/grading/grader';
import { gradeRound } from '../../electron/grading/grade';
import { readPage, readReplay } from '../../electron/history/list';
import { readStatistics } from '../../electron/history/statistics';
import { databasePath } from '../../electron/store/backup/backups';
import { eraseHistory } from '../../electron/store/backup/erasing';
import { recallGrades } from '../../electron/grading/grade';
import { listImports, removeImport } from '../../electron/store/history/imports';
import { readLeaks } from '../../electron/store/history/leaks';
import { readMemories } from '../../electron/store/history/memory';
import { readRound } from '../../electron/store/history/round-rows';
import { markRound } from '../../electron/store/history/rounds';
import { countRounds } from '../../electron/store/history/search';
import { countUngraded } from '../../electron/store/history/totals';
import { books, dump } from '../support/books';
import { freshDatabase, testFolder } from '../support/database';
import { gradeAll, playStacked, preparedFolder, removeScratchFolders } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { pick, seeded } from '../support/random';

// 800 rounds over 100 days, each beside what the engine and the analyser say of it, with no database involved.
const ROUNDS = someRounds(800, { gapMs: 3 * 3600_000 })
  .toArray()
  .map((record) => {
    const graded = gradeRound(record);
    const mistakes = graded.decisions.filter(({ grade }) => isMistake(grade));
    const view = viewOf(expectOk(foldRound(record, record.actions)));
    return {
      ...record,
      ...graded,
      view,
      day: dayOf(record.playedAt),
      cost: sum(mistakes.map(({ cost }) => cost)),
    };
  });

let stored;
beforeAll(async () => {
  const folder = await preparedFolder({ prepare: (db) => (storeRounds(db, ROUNDS), gradeAll(db)) });
  stored = fs.readFileSync(databasePath(folder));
  removeScratchFolders();
});

async function filled() {
  const folder = testFolder();
  fs.writeFileSync(databasePath(folder), stored);
  return (await freshDatabase(folder)).db;
}

const matches = (filter) => (round) =>
  (!filter.from || round.day >= filter.from) &&
  (!filter.to || round.day <= filter.to) &&
  (!filter.rules || sameRules(filter.rules, round.rules)) &&
  filter.origin !== 'played' &&
  (!filter.starred || round.starred) &&
  (!filter.text || round.note.toLowerCase().includes(filter.text.toLowerCase())) &&
  (!filter.up || pointsOf(round.view.dealer.cards[0].card) === filter.up) &&
  (!filter.outcome || round.view.hands.some(({ result }) => result.outcome === filter.outcome)) &&
  (!(filter.row || filter.action || filter.mistakes) ||
    round.decisions.some(
      ({ cell, action, grade }) =>
        (filter.row ?? cell.row) === cell.row &&
        (filter.action ?? action) === action &&
        (!filter.mistakes || isMistake(grade)),
    ));

function wholeList(db, filter, order = 'newest', direction = 'down') {
  const entries = [];
  for (let page = { more: true }; page.more;) {
    const from = entries.at(direction === 'down' ? -1 : 0)?.cursor ?? null;
    page = readPage(db, { filter, order, from, direction, limit: 97 });
    entries[direction === 'down' ? 'push' : 'unshift'](...page.entries);
  }
  return entries;
}

const idsIn = (entries) => entries.filter(({ kind }) => kind === 'round').map(({ id }) => id);

describe('the list', () => {
  test('gives exactly the rounds that any mix of filters describes', async () => {
    const db = await filled();
    const random = seeded('filters');
    const choices = {
      from: ['2025-12-20', '2026-01-31'],
      to: ['2026-01-31', '2026-02-14'],
      rules: [EUROPEAN, CLASSIC],
      origin: ['imported', 'imported', 'played'],
      outcome: ['win', 'bust', 'blackjack', 'push', 'surrender', 'lose'],
      action: ['hit', 'stand', 'split', 'double', 'insure'],
      row: ['hard-16', 'hard-12', 'pair-8', 'soft-18', 'insurance'],
      up: [1, 6, 10],
      mistakes: [true],
      starred: [true],
      text: ['ÄRGER', 'stood'],
    };
    let withMatches = 0;
    for (let run = 0; run < 200; run++) {
      const names = Object.keys(choices).filter(() => random(5) === 0);
      const filter = Object.fromEntries(names.map((name) => [name, pick(random, choices[name])]));
      const expected = ROUNDS.filter(matches(filter))
        .map(({ id }) => id)
        .reverse();
      expect({ filter, ids: idsIn(wholeList(db, filter)) }).toEqual({ filter, ids: expected });
      expect(countRounds(db, filter)).toBe(expected.length);
      if (expected.length > 0) withMatches++;
    }
    expect(withMatches).toBeGreaterThan(100);
  });

  test.each(['newest', 'costliest'])('is the same read up or down, %s first', async (order) => {
    const db = await filled();
    const down = wholeList(db, {}, order);
    expect(wholeList(db, {}, order, 'up')).toEqual(down);
    const keys = down.map((entry) => (order === 'newest' ? entry.at : entry.cost));
    expect(keys).toEqual(keys.toSorted((a, b) => b - a));
    expect(new Set(idsIn(down)).size).toBe(ROUNDS.length);
  });

  test('shows buy-ins and resets in their place, and each day’s net without them', async () => {
    const { db } = await freshDatabase();
    const table = playStacked(db, { cards: 'Ts Td 9h 8c', actions: ['stand'] });
    await new Promise((resolve) => setTimeout(resolve, 5));
    table.reset(table.view().revision);
    const page = readPage(db, { filter: {}, order: 'newest', from: null, direction: 'down', limit: 9 });
    expect(page.entries.map(({ kind }) => kind)).toEqual(['reset', 'round', 'buy-in']);
    expect(Object.values(page.dayNets)).toEqual([1000]);
  });

  test.each(['<img src=x>', "'; DROP TABLE rounds; --", '=1+1', '100%_*'])(
    'finds the note %s as text',
    async (note) => {
      const db = await filled();
      markRound(db, 7, { note });
      expect(wholeList(db, { text: note })).toMatchObject([{ id: ROUNDS[6].id, note }]);
    },
  );
});

describe('statistics', () => {
  test.each([{}, { rules: CLASSIC }, { from: '2026-02-10', to: '2026-02-20' }])(
    'add up, for %j',
    async (scope) => {
      const { totals, split, series } = readStatistics(await filled(), scope);
      const rounds = ROUNDS.filter(matches(scope));
      const nets = rounds.map(({ view }) => view.net);
      const hands = rounds.flatMap(({ view }) => view.hands);
      const ending = (...outcomes) => hands.filter(({ result }) => outcomes.includes(result.outcome)).length;
      const decisions = rounds.flatMap((round) =>
        round.decisions.map((each, index) => ({ ...each, advised: round.advised.includes(index) })),
      );
      const unaided = decisions.filter(({ advised }) => !advised);
      expect(totals).toMatchObject({
        rounds: rounds.length,
        hands: hands.length,
        wins: ending('win', 'blackjack'),
        pushes: ending('push'),
        losses: ending('lose', 'bust', 'surrender'),
        busts: ending('bust'),
        blackjacks: hands.filter(({ score }) => score.status === 'blackjack').length,
        staked: sum(rounds.map(({ view }) => view.staked)),
        net: sum(nets),
        biggestWin: Math.max(...nets),
        biggestLoss: Math.min(...nets),
        decisions: unaided.length,
        correct: unaided.filter(({ grade }) => !isMistake(grade)).length,
        advised: decisions.length - unaided.length,
      });
      expect(split.edge).toBe(Math.round(sum(rounds.map(({ edge, bets }) => edge * sum(bets)))));
      expect(split.mistakes).toBe(Math.round(sum(rounds.map(({ cost }) => cost))));
      expect(split.edge - split.mistakes + split.luck).toBe(totals.net);
      expect(series.per).toBe(scope.from ? 'round' : 'day');
      for (const field of ['net', 'expected']) {
        expect(sum(series.points.map((point) => point[field]))).toBeCloseTo(totals[field], 4);
      }
    },
  );

  test('of many years go by month, and their leaks still agree with the list', async () => {
    const { db } = await freshDatabase();
    storeRounds(db, someRounds(800, { gapMs: 48 * 3600_000 }));
    gradeAll(db);
    const { series, totals } = readStatistics(db, {});
    expect([series.per, series.points.length]).toEqual(['month', 53]);
    expect(sum(series.points.map(({ net }) => net))).toBe(totals.net);
    const scope = { rules: EUROPEAN, from: '2022-12-15', to: '2025-01-10' };
    expect(sum(readLeaks(db, scope).map(({ cost }) => cost))).toBeCloseTo(
      readStatistics(db, scope).totals.cost,
      4,
    );
  });

  test('find a fair deck ordinary, and one with its wins taken out extraordinary', async () => {
    expect(Math.abs(readStatistics(await filled(), {}).luckScore)).toBeLessThan(3);
    const { db } = await freshDatabase();
    storeRounds(
      db,
      ROUNDS.filter(({ view }) => view.net <= 1000),
    );
    expect(readStatistics(db, {}).luckScore).toBeNull();
    gradeAll(db);
    expect(readStatistics(db, {}).luckScore).toBeLessThan(-6);
  });

  test.each([
    {},
    { from: '2025-12-09', to: '2026-02-03' },
    { from: '2026-01-05', to: '2026-01-25' },
    { to: '2025-12-31' },
  ])('every leak agrees with the list it opens, for %j', async (dates) => {
    const db = await filled();
    const scope = { ...dates, rules: EUROPEAN };
    const leaks = readLeaks(db, scope);
    expect(leaks.length).toBeGreaterThan(10);
    for (const { row, up, rounds } of leaks)
      expect(countRounds(db, { ...scope, row, up, mistakes: true })).toBe(rounds);
    expect(sum(leaks.map(({ cost }) => cost))).toBeCloseTo(readStatistics(db, scope).totals.cost, 4);
  });
});

test('following the chart where other cards overturn it is labelled, and is no leak', async () => {
  const { db } = await freshDatabase();
  playStacked(db, {
    rules: CLASSIC,
    bets: [10, 10, 10],
    cards: 'Ts 5h 5s Td 6h 5c 4d 9c Ks Kh Kd',
    actions: ['hit', 'hit', 'stand', 'hit', 'stand'],
  });
  gradeAll(db);
  expect(readReplay(db, readRound(db, 1).id).decisions[0]).toMatchObject({ grade: 'by-the-chart' });
  expect([dump(db).leak_totals, readMemories(db, 'missed')]).toEqual([[], []]);
});

test('removing an import leaves exactly what was there before it', async () => {
  const db = await filled();
  playStacked(db, { cards: 'Ts Td 9h 8c 5s', actions: ['hit'] });
  gradeAll(db);
  const before = dump(db);
  storeRounds(db, someRounds(400, { seed: 'second' }), 'second.jsonl');
  gradeAll(db);
  removeImport(db, listImports(db)[0].id, recallGrades);
  expect({ ...dump(db), sqlite_sequence: null }).toEqual({ ...before, sqlite_sequence: null });
});

test('erasing keeps the bankroll and the round in progress, behind one carried-forward entry', async () => {
  const db = await filled();
  playStacked(db, { cards: 'Ts Td 9h 8c', actions: ['stand'] });
  playStacked(db, { cards: 'Ts Td 9h 8c' });
  eraseHistory(db);
  expect(books(db)).toEqual({ stored: 100_000, owed: 100_000 });
  expect(wholeList(db, {})).toMatchObject([{ kind: 'carried-forward', amount: 101_000 }]);
  expect(dump(db)).toMatchObject({ notes: [], memory: [], leak_totals: [], day_totals: [], imports: [] });
});

test('grading that is stopped picks up where it left off, and counts no round twice', async () => {
  const { db } = await freshDatabase();
  storeRounds(db, ROUNDS);
  const grade = async (records) => records.map(gradeRound);
  const first = new Grader(db, { grade }, ({ left }) => left < 500 && first.pause());
  await first.catchUp();
  expect(countUngraded(db)).toBeGreaterThan(400);

  const reports = [];
  await new Grader(db, { grade }, ({ left }) => reports.push(left)).catchUp(ROUNDS.at(-1));
  expect(reports).toEqual(reports.toSorted((a, b) => b - a));
  expect(reports.at(-1)).toBe(0);
  expect(readStatistics(db, {}).split).toEqual(readStatistics(await filled(), {}).split);
});
