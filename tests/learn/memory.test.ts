import { CLASSIC, EUROPEAN, VEGAS_SHOE } from '@shared/game/rules';
import { expectOk } from '@shared/ipc/result';
import { describe, expect, test, vi } from 'vitest';
import { tableHandlers } from '../../electron/desktop/ipc/table';
import { gradeRound, recallGrades } from '../../electron/grading/grade';
import { readImprovement } from '../../electron/history/improvement';
import { Runs } from '../../electron/learn/training/runs';
import { logWarning } from '../../electron/learn/training/warnings';
import { eraseHistory } from '../../electron/store/backup/erasing';
import { saveGrades, ungradedRounds } from '../../electron/store/history/grades';
import { claimImport, listImports, removeImport } from '../../electron/store/history/imports';
import { readMemories } from '../../electron/store/history/memory';
import { audit } from '../../electron/store/repair/audit';
import { mendHistory } from '../../electron/store/repair/mending';
import { dump } from '../support/books';
import { freshDatabase } from '../support/database';
import { gradeAll, playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { analyserInThread } from '../support/review';
import { cellOn, runsOn } from '../support/training';

vi.mock('electron', () => ({}));

const NINETEEN = 'hard-19 6 9+10';
const quietly = () => undefined;
const on = (day, hour = 12, year = 2026) => new Date(year, 2, day, hour).getTime();
const byHand = (db) =>
  Object.fromEntries(readMemories(db).map((each) => [`${each.row} ${each.up} ${each.play}`, each]));

async function learning() {
  const { db } = await freshDatabase();
  return {
    db,
    answer: async (action, now, more) =>
      expectOk(await runsOn(db, now).answer({ rules: EUROPEAN, key: NINETEEN, action, ...more })),
    due: async (now, rules = EUROPEAN) => (await runsOn(db, now).due(rules)).count,
    play(action, advised = false) {
      const table = playStacked(db, { cards: 'Ts 6d 9h Kc Qs' });
      if (advised) table.markAdvised();
      expectOk(table.act(table.view().revision, action));
      gradeAll(db);
    },
  };
}

describe('the schedule', () => {
  test('rests a missed hand longer for each day that it is right on, and one never missed not at all', async () => {
    const { db, answer } = await learning();
    expect((await answer('stand', on(1, 11))).comesBack).toBe('never');
    expect((await answer('hit', on(1))).comesBack).toBe('soon');
    const days = [];
    for (let now = on(1, 13); now && days.length < 9; now = (await runsOn(db, now).due(EUROPEAN)).next) {
      await answer('stand', now);
      await answer('stand', now);
      days.push(Math.round((now - on(1, 4)) / 86_400_000));
    }
    expect(days).toEqual([0, 1, 4, 11, 32]);
    expect((await answer('hit', on(50))).comesBack).toBe('soon');
  });

  test('turns the day over at four in the morning', async () => {
    const { answer, due } = await learning();
    await answer('hit', on(1, 20));
    await answer('stand', on(1, 21));
    await answer('stand', on(2, 1));
    expect([await due(on(2, 3)), await due(on(2, 4)), await due(on(2, 19))]).toEqual([0, 1, 1]);
  });

  test('hides nothing that was answered with the clock a year ahead, and goes on from the true time', async () => {
    const { answer, due } = await learning();
    await answer('hit', on(1, 12, 2027));
    await answer('stand', on(1, 13, 2027));
    expect(await due(on(1))).toBe(1);
    await answer('stand', on(1));
    expect([await due(on(1, 13)), await due(on(2))]).toEqual([0, 1]);
  });

  test('is read with no analyser while the misses were made at this table', async () => {
    const { db, play } = await learning();
    play('hit');
    expect((await new Runs(db, null, null, Date.now()).due({ ...EUROPEAN, shuffle: '50%' })).count).toBe(1);
  });
});

describe('the map', () => {
  test('counts answers and unaided play, and no hint or second try', async () => {
    const { db, answer, play } = await learning();
    play('hit');
    play('stand');
    play('stand', true);
    await answer('stand');
    await answer('stand', undefined, { again: true });
    const { played, drilled, cost, cells } = await runsOn(db).mastery(EUROPEAN);
    expect([played, drilled, cost]).toEqual([2, 1, null]);
    expect(cells).toMatchObject([{ row: 'hard-19', up: 6, right: 2, wrong: 1 }]);
    expect(cells[0].lost).toBe(Math.round(dump(db).rounds[0].cost));
  });

  test('lets a long bad record give way to the latest decisions, and the cost shows it', async () => {
    const { db, answer, play } = await learning();
    for (let round = 0; round < 20; round++) play('hit');
    const seen = [await cellOn(db, EUROPEAN, 'hard-19 6')];
    for (let turn = 0; turn < 8; turn++) {
      await answer('stand', Date.now() + 1 + turn);
      seen.push(await cellOn(db, EUROPEAN, 'hard-19 6'));
    }
    expect([...new Set(seen.map(({ level }) => level))]).toEqual(['weak', 'learning', 'solid']);
    expect(seen.at(-1).cost).toBeLessThan(seen[0].cost / 5);
    const { cost } = await runsOn(db).mastery(EUROPEAN);
    expect(cost.lately).toBeLessThan(cost.overall / 3);
  });

  test('takes the choice that drew a warning for an unaided mistake, once', async () => {
    const { db, due } = await learning();
    const table = playStacked(db, { cards: 'Ts 6d 9h Kc Qs' });
    const onWarning = (_, warning) => logWarning(db, warning, Date.now());
    const handlers = tableHandlers({ table: () => table, analyser: analyserInThread, onWarning });
    const { revision } = table.view();
    for (const action of ['hit', 'surrender']) expectOk(await handlers['coach.warn']({ revision, action }));
    expectOk(table.act(revision, 'stand'));
    gradeAll(db);
    expect(await cellOn(db, EUROPEAN, 'hard-19 6')).toMatchObject({ right: 0, wrong: 1, lost: 0 });
    expect([await due(), readImprovement(db, { rules: EUROPEAN }).rounds]).toEqual([1, 1]);
  });
});

describe('at another table', () => {
  test('a hand counts where the same play is right', async () => {
    const { db, answer, due } = await learning();
    await answer('hit');
    await answer('stand', undefined, { rules: CLASSIC, key: 'hard-10 6 4+6' });
    expect(await cellOn(db, VEGAS_SHOE, 'hard-19 6')).toMatchObject({ wrong: 1, due: true });
    // The default table allows no double on 10.
    expect([await due(undefined, VEGAS_SHOE), await due(undefined, EUROPEAN)]).toEqual([2, 1]);
    await answer('stand', undefined, { rules: VEGAS_SHOE });
    expect(await due()).toBe(0);
  });

  test('one that differs comes first, with the play that is known, until it is got right', async () => {
    const { db, answer } = await learning();
    const [key, cell] = ['hard-10 6 4+6', { row: 'hard-10', up: 6 }];
    await answer('hit', on(1));
    for (const hour of [12, 13]) await answer('hit', on(1, hour), { key });
    const runs = runsOn(db, on(1, 14));
    const known = { play: 'hit', rules: EUROPEAN };
    expect((await runs.deal({ rules: VEGAS_SHOE, kind: 'today' })).slice(0, 3)).toMatchObject([
      { reason: 'differs', differs: known, view: { turn: { cell } } },
      { reason: 'due', differs: null },
      { reason: 'new' },
    ]);
    expect(await runs.mastery(VEGAS_SHOE)).toMatchObject({
      differing: [{ ...cell, known }],
      cells: [{ row: 'hard-19' }],
    });
    // Until it is unlearnt, the other table's play is what the hand costs here.
    expect((await runs.mastery(VEGAS_SHOE)).differing[0].cost).toBeGreaterThan(0.0005);
    expect(await runs.today(VEGAS_SHOE)).toMatchObject({ differing: 1, hands: { differs: 1 } });
    await answer('double', on(1, 14), { key, rules: VEGAS_SHOE });
    for (const rules of [VEGAS_SHOE, EUROPEAN]) expect((await runs.mastery(rules)).differing).toEqual([]);
  });
});

describe('an import', () => {
  const rounds = [...someRounds(80)];
  async function imported(...imports) {
    const { db } = await freshDatabase();
    for (const [records, name, mine] of imports) {
      storeRounds(db, records, name, mine);
      gradeAll(db);
    }
    return db;
  }

  test('trains the player only while it is their own', async () => {
    const [own, db] = [await imported([rounds, 'a', true]), await imported([rounds, 'a', false])];
    expect((await runsOn(own).due(EUROPEAN)).count).toBeGreaterThan(3);
    expect([byHand(db), readImprovement(db, { rules: EUROPEAN }).rounds]).toEqual([{}, 0]);
    claimImport(db, 1, true);
    expect(byHand(db)).toEqual(byHand(own));
    claimImport(db, 1, false);
    removeImport(own, 1, recallGrades);
    expect([byHand(db), byHand(own)]).toEqual([{}, {}]);
  });

  test('made again as their own becomes so, and a shared round is theirs if either import is', async () => {
    const again = await imported([rounds, 'a', false], [rounds, 'a', true]);
    expect(listImports(again)).toMatchObject([{ mine: true }]);
    expect(byHand(again)).toEqual(byHand(await imported([rounds, 'a', true])));
    const db = await imported([rounds.slice(0, 60), 'a', false], [rounds.slice(40), 'b', true]);
    // The first round goes before, so that the tables get the same numbers.
    const theirs = byHand(await imported([rounds.slice(0, 1), 'a', false], [rounds.slice(40), 'b', true]));
    expect(byHand(db)).toEqual(theirs);
    removeImport(db, 1, recallGrades);
    expect(byHand(db)).toEqual(theirs);
  });

  test('leaves the same memory in whatever order it is graded', async () => {
    const many = [...someRounds(400)];
    const { db } = await freshDatabase();
    storeRounds(db, many, 'a', true);
    const scrambled = ungradedRounds(db, 400).sort((a, b) => a.net - b.net || a.seq - b.seq);
    saveGrades(db, scrambled.map(gradeRound));
    expect(byHand(db)).toEqual(byHand(await imported([many, 'a', true])));
  });
});

test('a mend works the memory out again from rounds and answers, and erasing clears it', async () => {
  const { db, answer, play } = await learning();
  for (const action of ['hit', 'stand', 'surrender']) play(action);
  await answer('hit', Date.now() + 1);
  await answer('stand', Date.now() + 9, { again: true });
  const before = byHand(db);
  db.exec(`UPDATE memory SET json = replace(json, '"played":3', '"played":7')`);
  expect(() => audit(db, quietly)).toThrow();
  mendHistory(db, recallGrades, quietly);
  expect(byHand(db)).toEqual(before);
  eraseHistory(db);
  expect(dump(db)).toMatchObject({ memory: [], answers: [] });
});
