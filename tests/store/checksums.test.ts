import fs from 'node:fs';
import { join } from 'node:path';
import { VEGAS_SHOE } from '@shared/game/rules';
import Sqlite from 'better-sqlite3';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { recallGrades, weighRound } from '../../electron/grading/grade';
import { readPage } from '../../electron/history/list';
import { isDamage } from '../../electron/refusals/errors';
import { audit } from '../../electron/store/repair/audit';
import { copyDatabase, databasePath } from '../../electron/store/backup/backups';
import { callsForMend } from '../../electron/store/base/checks';
import { FACTS } from '../../electron/store/base/checksums';
import { openDatabase, openOrRecover } from '../../electron/store/folder/data-folder';
import { mendHistory } from '../../electron/store/repair/mending';
import { readPreference } from '../../electron/store/state/preferences';
import { markRound } from '../../electron/store/history/rounds';
import { untoldDamage } from '../../electron/store/base/set-aside';
import { nextWithoutEdge, saveShoeEdge } from '../../electron/store/history/shoe-edges';
import { fundsAtTheTable } from '../../electron/store/state/table';
import { books } from '../support/books';
import { flatBet, shoeRounds } from '../support/counting';
import {
  gradeAll,
  playStacked,
  preparedFolder,
  removeScratchFolders,
  scratchFolder,
} from '../support/folders';
import { storeRounds } from '../support/history';
import { seeded } from '../support/random';
import { THOROUGH } from '../support/thorough';

const quietly = () => undefined;
const ALL = { filter: {}, order: 'newest', from: null, direction: 'down', limit: 200 };
/** One in so many of the bits is tried. */
const STRIDE = THOROUGH ? 7 : 29;

const factsIn = (db) =>
  Object.entries(FACTS).flatMap(([table, columns]) =>
    db
      .prepare(`SELECT ${columns} FROM ${table} WHERE ${table === 'ledger' ? "kind <> 'correction'" : 1}`)
      .all()
      .map((row) => JSON.stringify(row)),
  );

let original, facts, funds;
beforeAll(async () => {
  original = await preparedFolder({
    prepare(db) {
      playStacked(db, { cards: 'Ts Td 9h 8c', actions: ['stand'], bankroll: 700 });
      playStacked(db, { cards: 'Ts 6d Kh 8c 5s', actions: ['hit'] });
      storeRounds(db, shoeRounds(VEGAS_SHOE, 2, flatBet));
      playStacked(db, { cards: 'Ts Td 6h 8c', actions: ['surrender'], bankroll: 900 });
      markRound(db, 2, { starred: true, note: 'Ärger' });
      gradeAll(db);
      saveShoeEdge(db, weighRound(nextWithoutEdge(db)));
      [facts, funds] = [factsIn(db), fundsAtTheTable(db)];
    },
  });
});
afterAll(removeScratchFolders);

function copyWith(spoil) {
  const folder = scratchFolder();
  fs.cpSync(original, folder, { recursive: true });
  spoil(databasePath(folder));
  return folder;
}

function fails(work) {
  try {
    work();
    return false;
  } catch (error) {
    if (callsForMend(error)) return true;
    throw error;
  }
}

/** Starts, checks as a backup does, and mends. Gives the rows that are no longer what they were. */
async function lostFrom(folder) {
  const db = await openOrRecover(folder);
  db.pragma('synchronous = OFF');
  try {
    if (readPreference(db, 'recovery').pending) return { offered: true };
    const pagesHold = () => db.pragma('integrity_check(1)', { simple: true }) === 'ok';
    const unsound = fails(() => audit(db, quietly)) || !pagesHold();
    if (unsound) mendHistory(db, recallGrades, quietly);
    audit(db, quietly);
    expect(pagesHold()).toBe(true);
    expect([fundsAtTheTable(db), books(db).stored]).toEqual([funds, books(db).owed]);
    const now = factsIn(db);
    expect(now.filter((row) => !facts.includes(row))).toEqual([]);
    return {
      told: untoldDamage(db).map(({ part }) => part),
      lost: facts.filter((row) => !now.includes(row)),
    };
  } finally {
    db.close();
  }
}

const run = (statement) => (path) => void new Sqlite(path).exec(statement).close();

test.each([
  ['a bet', `UPDATE rounds SET bets = '[0,2000,0]', net = net * 2 WHERE seq = 1`, 'round'],
  ['a card', `UPDATE rounds SET cards = replace(cards, 'Ts', 'Kd') WHERE seq = 1`, 'round'],
  ['a note', `UPDATE notes SET text = 'Freude'`, 'note'],
  ['a reset', `UPDATE ledger SET kind = 'buy-in' WHERE id = 2`, 'ledger'],
])(
  '%s changed to another valid one fails the list and a backup, and costs that row',
  async (_, change, part) => {
    const folder = copyWith(run(change));
    const db = await openDatabase(folder);
    expect(fails(() => readPage(db, ALL))).toBe(true);
    db.close();
    const backup = copyDatabase(databasePath(folder), join(folder, 'copy'), (copy) => audit(copy, quietly));
    await expect(backup).rejects.toSatisfy(callsForMend);
    expect(await lostFrom(folder)).toMatchObject({ told: ['derived', part], lost: { length: 1 } });
  },
);

test('a star does not vouch for a damaged round', async () => {
  const db = await openDatabase(copyWith(run('UPDATE rounds SET bankroll = 5 WHERE seq = 1')));
  expect(fails(() => markRound(db, 1, { starred: true }))).toBe(true);
  db.close();
});

/** Where a row lies in the file, by SQLite's file format: its length, number and types, and then its values. */
function cellOf(table, index) {
  const db = new Sqlite(databasePath(original), { readonly: true });
  const page = db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table);
  const start = (page - 1) * db.pragma('page_size', { simple: true });
  db.close();
  const bytes = fs.readFileSync(databasePath(original));
  expect(bytes[start], 'a leaf page').toBe(13);
  const from = start + bytes.readUInt16BE(start + 8 + 2 * index);
  const lengthBytes = bytes[from] < 128 ? 1 : 2;
  const length = lengthBytes === 1 ? bytes[from] : (bytes[from] & 127) * 128 + bytes[from + 1];
  const record = from + lengthBytes + 1;
  return { bytes, from, number: from + lengthBytes, values: record + bytes[record], to: record + length };
}

test.each([
  ['a played round', 'rounds', 1],
  ['an imported round from a lasting shoe', 'rounds', 3],
  ['a note', 'notes', 0],
  ['a ledger entry', 'ledger', 1],
])('a bit flipped on disk in %s is noticed, and costs that row at most', async (name, table, index) => {
  const { bytes, from, number, values, to } = cellOf(table, index);
  const random = seeded(name);
  for (let bit = from * 8; bit < to * 8; bit += 1 + random(2 * STRIDE - 1)) {
    const spoilt = Buffer.from(bytes);
    spoilt[bit >> 3] ^= 1 << (bit & 7);
    const where = `byte ${(bit >> 3) - from}, bit ${bit & 7}`;
    const outcome = await lostFrom(copyWith((path) => fs.writeFileSync(path, spoilt))).catch((error) => ({
      error: String(error),
      // A length that reaches beyond the page sends SQLite astray. The app then offers a backup.
      unmendable: isDamage(error),
    }));
    if (bit >= values * 8) {
      expect.soft(outcome, where).toEqual({ told: ['derived'], lost: [] });
    } else if (bit >= number * 8 || !outcome.unmendable) {
      // A lost round takes its note along.
      const rows = outcome.lost?.filter((row) => table !== 'rounds' || !row.includes('folded'));
      expect.soft({ ...outcome, mostOne: rows?.length <= 1 }, where).toMatchObject({ mostOne: true });
      if (rows?.length > 0)
        expect.soft(outcome.told, where).toContain({ rounds: 'round', notes: 'note' }[table] ?? table);
    }
  }
});

test.each(['database-v1.sqlite', 'database-v2.sqlite'])(
  'a round that was already damaged in %s gets no checksum, and the others do',
  async (name) => {
    const folder = scratchFolder();
    fs.copyFileSync(join(import.meta.dirname, '..', 'fixtures', name), databasePath(folder));
    run(`UPDATE rounds SET net = net + 100 WHERE seq = 2; UPDATE rounds SET grades = x'09' WHERE seq = 3`)(
      databasePath(folder),
    );
    const db = await openDatabase(folder);
    const seqs = (where) => db.prepare(`SELECT seq FROM rounds WHERE ${where}`).pluck().all();
    expect([seqs('checksum IS NULL'), seqs('workings_checksum IS NULL')]).toEqual([[2], [3]]);
    const before = seqs('TRUE');
    mendHistory(db, recallGrades, quietly);
    expect(seqs('TRUE').sort()).toEqual(before.filter((seq) => seq !== 2).sort());
    audit(db, quietly);
    db.close();
  },
);
