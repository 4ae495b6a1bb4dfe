import fs from 'node:fs';
import { join } from 'node:path';
import { CHART_ROWS } from '@shared/chart';
import { expectOk } from '@shared/result';
import { CLASSIC, EUROPEAN, VEGAS_SHOE } from '@shared/rules';
import * as schema from '@shared/schemas';
import Sqlite from 'better-sqlite3';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { advise } from '../../electron/analysis/advice';
import { chartFor } from '../../electron/analysis/chart';
import { exportHistory } from '../../electron/history/file/export';
import { parseRound } from '../../electron/history/file/parse';
import { recallGrades, weighRound } from '../../electron/grading/grade';
import { readPage, readReplay } from '../../electron/history/list';
import { Practice } from '../../electron/learn/practice';
import { readReview, readSittingsPage } from '../../electron/history/review';
import { readStatistics } from '../../electron/history/statistics';
import { hasPin, setPin } from '../../electron/kiosk/pin';
import { Runs } from '../../electron/learn/runs';
import { audit } from '../../electron/store/audit';
import { backUp, databasePath } from '../../electron/store/backups';
import { addDrilled } from '../../electron/store/choices';
import { nextWithoutEdge, saveShoeEdge } from '../../electron/store/shoe-edges';
import { fundsAtTheTable } from '../../electron/store/table';
import { callsForMend } from '../../electron/store/checks';
import { openOrRecover } from '../../electron/store/data-folder';
import { damage, refusalFor } from '../../electron/refusals/refused';
import { listImports } from '../../electron/store/imports';
import { booksBalance, pagesAreSound } from '../../electron/store/inspection';
import { readLeaks } from '../../electron/store/leaks';
import { mendHistory } from '../../electron/store/mending';
import { saveRecall } from '../../electron/store/practice';
import { readPreference, updatePreference } from '../../electron/store/preferences';
import { untoldDamage } from '../../electron/store/set-aside';
import { playedTables } from '../../electron/store/totals';
import { books } from '../support/books';
import { flatBet, shoeRounds } from '../support/counting';
import {
  gradeAll,
  playStacked,
  preparedFolder,
  removeScratchFolders,
  scratchFolder,
  tableOn,
} from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { pick, seeded } from '../support/random';

const ROUNDS = 12;
const FUNDS = 100_000 + 1000 - 1000 + 2000 - 500;
const quietly = () => undefined;
const analyser = { advise: async (position) => advise(position), chart: async (rules) => chartFor(rules) };

let original;
beforeAll(async () => {
  original = await preparedFolder({
    round: { rules: VEGAS_SHOE, bets: [5, 10, 0], cards: 'Ts 7c Td 9h 5d 8c', actions: ['stand'] },
    prepare(db) {
      storeRounds(
        db,
        someRounds(ROUNDS - 6).map((round) => ({ ...round, note: 'Ärger' })),
      );
      playStacked(db, { cards: 'Ts Td 9h 8c', actions: ['stand'] });
      playStacked(db, { rules: CLASSIC, cards: 'Ts 6d Kh 8c 5s', actions: ['hit'] });
      playStacked(db, { rules: CLASSIC, cards: '6s 9d 5h 8c 9s', actions: ['double'] });
      storeRounds(db, shoeRounds(VEGAS_SHOE, 2, flatBet));
      gradeAll(db);
      saveShoeEdge(db, weighRound(nextWithoutEdge(db)));
      playStacked(db, { cards: 'Ts Td 6h 8c', actions: ['surrender'] });
      saveRecall(db, CLASSIC, 'pair-10 6 10+10', { streak: 1, answeredAt: 1e12, turn: 1 });
      const drilled = { action: 'hit', values: { hit: -0.4, stand: -0.1 }, grade: 'blunder' };
      addDrilled(db, CLASSIC, { row: 'hard-16', up: 6 }, drilled, 1e12);
      setPin(db, '2468');
      updatePreference(db, 'kiosk', { venue: 'The Old Crown' });
      updatePreference(db, 'window', { bounds: { x: 5, y: 5, width: 1000, height: 700 } });
    },
  });
  await backUp(original, 'daily');
});
afterAll(removeScratchFolders);

/** All that the app's screens read. Each reply must be one that a screen can show. */
async function useEverything(db, folder) {
  gradeAll(db);
  const request = { filter: {}, order: 'newest', from: null, direction: 'down', limit: 50 };
  const { entries } = readPage(db, request);
  const listed = entries.filter(({ kind }) => kind === 'round');
  for (const { at, day } of entries) expect(new Date(at).getTime() + Date.parse(day)).not.toBeNaN();
  for (const { id } of listed) expect(readReplay(db, id).frames.at(-1).event.type).toBe('settle');

  const file = join(folder, 'out.jsonl');
  const exported = exportHistory(db, {}, file, { format: 'jsonl' }, quietly);
  for (const line of fs.readFileSync(file, 'utf8').split('\n').slice(0, -1)) expectOk(parseRound(line));
  expect(exported).toBe(listed.length);

  for (const { id } of readSittingsPage(db, request).entries) readReview(db, id);
  const { totals, split } = readStatistics(db, {});
  expect([...Object.values(totals), ...Object.values(split)].every(Number.isFinite)).toBe(true);
  for (const rules of playedTables(db)) {
    for (const { row } of readLeaks(db, { rules })) expect(CHART_ROWS).toContain(row);
    expectOk(await new Practice(db, analyser).next(rules));
    const runs = new Runs(db, analyser);
    expect(await runs.deal(rules, 'due')).toHaveLength(runs.due(rules).count);
    expect((await runs.mastery(rules)).coverage).toBeLessThan(1);
  }
  for (const { at } of listImports(db)) expect(new Date(at).getTime()).not.toBeNaN();
  schema.settings.parse(readPreference(db, 'settings'));
  schema.kioskSettings.parse(readPreference(db, 'kiosk'));
  if (!pagesAreSound(db)) throw damage();
  audit(db, quietly);
  return listed.length;
}

/** Starts on a spoilt copy and goes on as the app does, mending when a read is refused. */
async function live(spoil) {
  const folder = scratchFolder();
  fs.cpSync(original, folder, { recursive: true });
  if (spoil(databasePath(folder)) === false) return null;
  const db = await openOrRecover(folder);
  // A thousand synced commits would be most of this test's time.
  db.pragma('synchronous = OFF');
  try {
    expect(hasPin(db)).toBe(true);
    const { pending } = readPreference(db, 'recovery');
    if (pending) return { offered: pending.backup.holds };
    const mend = () => mendHistory(db, recallGrades, quietly);
    if (!booksBalance(db)) mend();
    const rounds = await useEverything(db, folder).catch((error) => {
      if (!callsForMend(error)) throw error;
      mend();
      return useEverything(db, folder);
    });
    const funds = fundsAtTheTable(db);
    expect(books(db).stored).toBe(books(db).owed);

    const table = tableOn(db);
    const { revision, round } = table.view();
    expectOk(round?.turn ? table.act(revision, 'stand') : table.deal(revision, [100, 0, 0]));
    return { rounds, funds, told: untoldDamage(db).map(({ part }) => part) };
  } catch (error) {
    // The app answers this one with the offer of a backup.
    if (refusalFor(error).code === 'damaged') return { offered: 'once running' };
    throw error;
  } finally {
    db.close();
  }
}

function expectNoSilentLoss(outcome) {
  if (outcome.offered) return;
  expect(outcome.funds).toBe(FUNDS);
  expect(outcome.rounds).toBe(ROUNDS - Number(outcome.told.includes('round')));
}

function flipped(random, value, type) {
  if (type === 'integer')
    return BigInt.asIntN(64, BigInt(value) ^ (1n << BigInt(random(4) ? random(20) : random(64))));
  const bytes = type === 'real' ? Buffer.from(Float64Array.of(Number(value)).buffer) : Buffer.from(value);
  bytes[random(bytes.length)] ^= 1 << random(8);
  return type === 'real' ? bytes.readDoubleLE() : bytes;
}

/** Changes one bit of one value in the column, and nothing else. False if SQLite would not hold the result. */
const flipIn = (table, column, random) => (path) => {
  const db = new Sqlite(path);
  try {
    db.pragma('ignore_check_constraints = ON');
    const keys = db
      .pragma(`table_info(${table})`)
      .filter(({ pk }) => pk)
      .map(({ name }) => name);
    const rows = db.prepare(
      `SELECT ${keys}, ${column} AS value, typeof(${column}) AS type FROM ${table} WHERE length(${column})`,
    );
    const { value, type, ...key } = pick(random, rows.all());
    const where = keys.map((name) => `${name} = :${name}`).join(' AND ');
    db.prepare(`UPDATE ${table} SET ${column} = CAST(:value AS ${type}) WHERE ${where}`).run({
      ...key,
      value: flipped(random, value, type),
    });
  } catch (error) {
    if (/^SQLITE_CONSTRAINT/.test(error.code)) return false;
    throw error;
  } finally {
    db.close();
  }
};

const TABLES =
  'table_state preferences rule_sets ledger rounds notes imports day_totals sittings leak_totals mistakes practice choices';
const MORE_FLIPS = {
  'table_state.json': 80,
  'preferences.json': 50,
  'rounds.grades': 25,
  'rounds.cards': 25,
};
const NEVER_VALID = [
  'table_state.bankroll',
  'rule_sets.json',
  'rule_sets.spare',
  'rounds.net',
  'ledger.amount',
  'day_totals.net',
];

test('with nothing flipped, nothing is told', async () => {
  expect(await live(quietly)).toEqual({ rounds: ROUNDS, funds: FUNDS, told: [] });
});

test.each(TABLES.split(' '))('a flipped bit in any column of %s loses nothing unsaid', async (table) => {
  const db = new Sqlite(databasePath(original), { readonly: true });
  const columns = db.pragma(`table_info(${table})`).map(({ name }) => name);
  db.close();
  for (const column of columns) {
    const name = `${table}.${column}`;
    const random = seeded(name);
    for (let flip = 0; flip < (MORE_FLIPS[name] ?? 3); flip++) {
      const outcome = await live(flipIn(table, column, random)).catch((error) => {
        throw new Error(`Flip ${flip} of ${name}`, { cause: error });
      });
      if (!outcome) continue;
      expectNoSilentLoss(outcome);
      if (NEVER_VALID.includes(name)) expect(outcome.offered ?? outcome.told, name).not.toEqual([]);
    }
  }
});

test('a flipped bit anywhere in the file ends in a working app or in the offer of a backup', async () => {
  const bytes = fs.readFileSync(databasePath(original));
  // The header's version is left out: a higher one is valid, and stops the app as newer.
  const used = [...bytes.keys()].filter((at) => bytes[at] !== 0 && (at < 60 || at > 63));
  const random = seeded('the file');
  let offers = 0;
  for (let flip = 0; flip < 120; flip++) {
    const at = flip < 20 ? pick(random, used.slice(0, 40)) : pick(random, used);
    const spoilt = Buffer.from(bytes);
    spoilt[at] ^= 1 << random(8);
    const outcome = await live((path) => fs.writeFileSync(path, spoilt)).catch((error) => {
      throw new Error(`Flip ${flip}, at byte ${at}`, { cause: error });
    });
    expectNoSilentLoss(outcome);
    if (typeof outcome.offered !== 'object') continue;
    expect(outcome.offered).toEqual({ bankroll: FUNDS, rounds: ROUNDS });
    offers++;
  }
  expect(offers).toBeGreaterThan(10);
});

const run = (statement) => (path) => void new Sqlite(path).exec(statement).close();

test.each([
  ['the round in progress', `UPDATE table_state SET json = replace(json, '"deck"', '"eeck"')`, ['table']],
  ['the bankroll', 'UPDATE table_state SET bankroll = bankroll + 1048576', ['bankroll']],
  ['a setting', `UPDATE preferences SET json = replace(json, 'instant', 'instanu')`, ['settings']],
  ['the PIN', `UPDATE preferences SET json = replace(json, 'salt', 'ralt')`, ['settings']],
  [
    'a played round',
    `UPDATE rounds SET cards = 'Ts' || cards WHERE net = 2000 AND source = 0`,
    ['derived', 'round'],
  ],
  ['an ungraded round', `UPDATE rounds SET actions = 'q' WHERE grades IS NULL`, ['derived', 'round']],
  ['a round’s grades', `UPDATE rounds SET grades = x'09' WHERE seq = 1`, ['derived']],
  ['a table’s rules', `UPDATE rule_sets SET json = replace(json, 'rank', 'sank')`, ['derived']],
  ['a buy-in', 'UPDATE ledger SET amount = amount + 4096', ['derived']],
])('damage to %s is mended in place, and told', async (_, statement, told) => {
  const outcome = await live(run(statement));
  expect(outcome.told).toEqual(told);
  expectNoSilentLoss(outcome);
});

test('a mend changes nothing that was sound', async () => {
  const folder = scratchFolder();
  fs.cpSync(original, folder, { recursive: true });
  const db = await openOrRecover(folder);
  const read = () => [
    readStatistics(db, {}),
    [EUROPEAN, CLASSIC].map((rules) => readLeaks(db, { rules })),
    ['rounds', 'mistakes', 'practice', 'choices', 'ledger', 'imports'].map((table) =>
      db.prepare(`SELECT * FROM ${table}`).all(),
    ),
  ];
  // Sums are taken in another order.
  const rounded = () =>
    JSON.stringify(read(), (_, value) => (typeof value === 'number' ? value.toPrecision(13) : value));
  const before = rounded();
  mendHistory(db, recallGrades, quietly);
  expect(rounded()).toEqual(before);
  db.close();
});

test('a bit flipped on disk in an indexed column costs no round, in a released database too', async () => {
  const spoil = (path) => {
    const db = new Sqlite(path, { readonly: true });
    const id = db.prepare('SELECT id FROM rounds WHERE seq = 2').pluck().get();
    const time = Buffer.alloc(6);
    time.writeUIntBE(db.prepare('SELECT played_at FROM rounds WHERE seq = 2').pluck().get(), 0, 6);
    db.close();
    const bytes = fs.readFileSync(path);
    const row = Buffer.concat([Buffer.from(id), time]);
    // Free pages may hold earlier copies of the row.
    for (let at = bytes.indexOf(row); at >= 0; at = bytes.indexOf(row, at + 1))
      bytes[at + row.length - 1] ^= 1;
    fs.writeFileSync(path, bytes);
  };
  expect(await live(spoil)).toEqual({ rounds: ROUNDS, funds: FUNDS, told: ['derived'] });

  const folder = scratchFolder();
  fs.copyFileSync(join(import.meta.dirname, '..', 'fixtures', 'database-v1.sqlite'), databasePath(folder));
  spoil(databasePath(folder));
  const db = await openOrRecover(folder);
  expect([pagesAreSound(db), readStatistics(db, {}).totals.rounds]).toEqual([false, 123]);
  db.close();
});

test.each([
  [
    'a time',
    'UPDATE rounds SET played_at = played_at | (3 << 60) WHERE seq = 1; DELETE FROM sittings',
    ROUNDS - 1,
  ],
  ['a row’s number', 'UPDATE rounds SET seq = seq | (1 << 60) WHERE seq = 1', ROUNDS],
])('%s too large for a double is mended like any other damage', async (_, statement, rounds) => {
  expect(await live(run(statement))).toMatchObject({ rounds, funds: FUNDS });
});

test.each([
  ['rules', `UPDATE table_state SET json = json_set(json, '$.rules.dealer', 'x')`],
  ['row', 'PRAGMA ignore_check_constraints = ON; UPDATE table_state SET id = 0'],
])('a table whose %s was damaged mid-round plays on, and keeps its books', async (_, statement) => {
  const folder = scratchFolder();
  fs.cpSync(original, folder, { recursive: true });
  run(statement)(databasePath(folder));
  const db = await openOrRecover(folder);
  const table = tableOn(db);
  expectOk(table.act(table.view().revision, 'stand'));
  expectOk(table.deal(table.view().revision, [100, 0, 0]));
  expect([tableOn(db).view(), untoldDamage(db).length]).toEqual([table.view(), 1]);
  expect(table.view().rules).toEqual(VEGAS_SHOE);
  db.close();
});
