import fs from 'node:fs';
import { join } from 'node:path';
import { CLASSIC, EUROPEAN } from '@shared/game/rules';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { recallGrades } from '../../electron/grading/grade';
import { exportHistory } from '../../electron/history/file/export';
import { importHistory } from '../../electron/history/file/import';
import { readSittingsPage } from '../../electron/history/review';
import { readStatistics } from '../../electron/history/statistics';
import { audit } from '../../electron/store/repair/audit';
import {
  backUp,
  backupNames,
  backupPath,
  copyDatabase,
  databasePath,
} from '../../electron/store/backup/backups';
import { openDatabase, takeStaged } from '../../electron/store/folder/data-folder';
import { erase } from '../../electron/store/backup/erasing';
import { listImports, removeImport } from '../../electron/store/history/imports';
import { readLeaks } from '../../electron/store/history/leaks';
import { mendHistory } from '../../electron/store/repair/mending';
import { readLocal, stageRestore } from '../../electron/store/folder/restore';
import { readRound } from '../../electron/store/history/round-rows';
import { markRound, requireSeq } from '../../electron/store/history/rounds';
import { loadTable } from '../../electron/store/state/table';
import { books } from '../support/books';
import { freshDatabase } from '../support/database';
import { gradeAll, playStacked, removeScratchFolders, scratchFolder } from '../support/folders';
import { someRounds } from '../support/history';

const quietly = () => undefined;
afterAll(removeScratchFolders);

const POOL = someRounds(40, { gapMs: 600_000 })
  .map((round) => ({ ...round, starred: false, note: '' }))
  .toArray();

const lineOf = ({ id, playedAt, rules, bets, deck, actions, starred, note }) =>
  JSON.stringify({
    ...{ v: 2, id, playedAt: new Date(playedAt).toISOString(), rules, cards: deck, actions, starred, note },
    bets: bets.map((bet) => bet / 100),
  });

function fileOf(rounds, name = 'in.jsonl') {
  const path = join(scratchFolder(), name);
  fs.writeFileSync(path, rounds.map(lineOf).join('\n'));
  return path;
}

const importing = (db, rounds, name) => importHistory(db, fileOf(rounds, name), quietly);

const marksIn = (db) =>
  Object.fromEntries(
    db
      .prepare('SELECT seq FROM rounds')
      .pluck()
      .all()
      .map((seq) => readRound(db, seq))
      .map(({ id, starred, note }) => [id, { starred, note }]),
  );

const filesUnder = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => fs.statSync(path).isFile());

const filesHolding = (folder, pattern) =>
  filesUnder(folder).filter((path) => pattern.test(fs.readFileSync(path, 'latin1')));

test('another round under a stored id refuses the file, also within one file', async () => {
  const { db } = await freshDatabase();
  const [first, second, third] = POOL;
  await expect(importing(db, [first, { ...second, id: first.id }])).rejects.toThrow(
    /line 2.*history-0000000/s,
  );
  await importing(db, [first]);
  for (const other of [
    { ...second, id: first.id },
    { ...first, playedAt: first.playedAt + 1 },
    { ...first, bets: first.bets.map((bet) => bet * 2) },
    { ...first, rules: { ...first.rules, decks: 6 } },
  ])
    await expect(importing(db, [third, other])).rejects.toThrow(/line 2/);
  expect(Object.keys(marksIn(db))).toEqual([first.id]);
  expect(listImports(db)).toHaveLength(1);
});

test('the same round again brings the marks that the stored one lacks, and never replaces a note', async () => {
  const { db } = await freshDatabase();
  const [a, b, c, d] = POOL;
  await importing(db, [a, { ...b, note: 'mine' }, { ...c, starred: true, note: 'same' }, d]);
  const again = [
    { ...a, starred: true, note: 'new' },
    { ...b, starred: true, note: 'theirs' },
    { ...c, note: 'same' },
    d,
  ];
  expect(await importing(db, again)).toEqual({ imported: 0, skipped: 4, marksTaken: 2, notesDiffer: 1 });
  expect(Object.values(marksIn(db))).toEqual([
    { starred: true, note: 'new' },
    { starred: true, note: 'mine' },
    { starred: true, note: 'same' },
    { starred: false, note: '' },
  ]);
  expect(listImports(db)).toMatchObject([{ rounds: 4 }]);
});

test('a round stays while any import holds it, and counts as if only that one had been made', async () => {
  const { db } = await freshDatabase();
  await importing(db, POOL.slice(0, 25), 'first.jsonl');
  await importing(db, POOL.slice(5), 'second.jsonl');
  gradeAll(db);
  markRound(db, requireSeq(db, POOL[7].id), { note: 'kept' });
  const [second, first] = listImports(db);
  expect([first.rounds, second.rounds]).toEqual([25, 35]);
  expect(removeImport(db, first.id, recallGrades)).toEqual({ removed: 5, kept: 20 });
  expect(marksIn(db)[POOL[7].id].note).toBe('kept');

  const { db: alone } = await freshDatabase();
  await importing(alone, POOL.slice(5));
  gradeAll(alone);
  const figures = (of) =>
    JSON.stringify(
      [
        readStatistics(of, {}),
        [EUROPEAN, CLASSIC].map((rules) => readLeaks(of, { rules })),
        readSittingsPage(of, { from: null, direction: 'down', limit: 9 }).entries.map(({ curve }) => curve),
      ],
      (_, value) => (typeof value === 'number' ? value.toPrecision(11) : value),
    );
  expect(figures(db)).toEqual(figures(alone));
  audit(db, quietly);
  expect(removeImport(db, second.id, recallGrades)).toEqual({ removed: 35, kept: 0 });
});

test('notes that went with an import, or with an erase, cannot be read anywhere', async () => {
  const { db, folder } = await freshDatabase();
  const noted = (seed) =>
    someRounds(200, { seed })
      .map((round, index) => ({ ...round, note: `whisper ${index} `.repeat(20) }))
      .toArray();
  await importing(db, noted('a'));
  expect(filesHolding(folder, /whisper/i)).not.toEqual([]);
  removeImport(db, listImports(db)[0].id, recallGrades);
  await backUp(folder, 'daily');
  expect(filesHolding(folder, /whisper/i)).toEqual([]);

  await importing(db, noted('b'));
  await backUp(folder, 'before-restore');
  fs.cpSync(databasePath(folder), join(folder, 'damaged', 'once', 'blackjack.sqlite'));
  await erase(db, 'erase');
  expect(filesHolding(folder, /whisper/i)).toEqual([]);
});

/** A history as a player would picture it. */
class Picture {
  rounds = {};
  imports = [];

  take(rounds, name) {
    for (const { id, starred, note } of rounds) {
      const round = (this.rounds[id] ??= { played: false, starred, note });
      round.starred ||= starred;
      round.note ||= note;
    }
    const ids = [...new Set(rounds.map(({ id }) => id))].filter((id) => !this.rounds[id].played).sort();
    const repeat = this.imports.some((each) => each.name === name && `${each.ids}` === `${ids}`);
    if (ids.length > 0 && !repeat) this.imports.unshift({ name, ids });
  }

  remove(index) {
    for (const id of this.imports.splice(index, 1)[0].ids)
      if (!this.imports.some(({ ids }) => ids.includes(id))) Reflect.deleteProperty(this.rounds, id);
  }

  copy = () => structuredClone({ rounds: this.rounds, imports: this.imports });
}

/** The app's own steps on a real folder, each followed in the picture. */
async function history() {
  const folder = scratchFolder();
  const picture = new Picture();
  const [files, backups, written] = [[], [], new Set()];
  let db = await openDatabase(folder);
  loadTable(db);
  const idAt = (index) => Object.keys(picture.rounds)[index % Object.keys(picture.rounds).length];
  // Of many lengths, so that notes share pages, move between them, and overflow them.
  const newNote = (length) => {
    const word = `<NOTE ${written.size}>`;
    written.add(word);
    return word.repeat(length);
  };

  const steps = {
    play() {
      const { roundId } = playStacked(db, { cards: 'Ts Td 9h 8c', actions: ['stand'] }).view();
      picture.rounds[roundId] = { played: true, starred: false, note: '' };
    },
    async import(from, count) {
      const rounds = POOL.slice(from % 30, (from % 30) + (count % 20) + 1).map((round, index) => ({
        ...round,
        starred: (count + index) % 5 === 0,
        note: (from + index) % 3 === 0 ? newNote(1 + ((count * index) % 150)) : '',
      }));
      await importing(db, rounds, `${count % 2}.jsonl`);
      picture.take(rounds, `${count % 2}.jsonl`);
    },
    remove(which) {
      if (picture.imports.length === 0) return;
      removeImport(db, listImports(db)[which % picture.imports.length].id, recallGrades);
      picture.remove(which % picture.imports.length);
    },
    star(which, on) {
      if (!idAt(which)) return;
      markRound(db, requireSeq(db, idAt(which)), {
        starred: (picture.rounds[idAt(which)].starred = on % 2 > 0),
      });
    },
    note(which, length) {
      if (!idAt(which)) return;
      const note = (picture.rounds[idAt(which)].note = length % 3 ? newNote(length % 150) : '');
      markRound(db, requireSeq(db, idAt(which)), { note });
    },
    async export() {
      gradeAll(db);
      const path = join(scratchFolder(), 'out.jsonl');
      await exportHistory(db, {}, path, { format: 'jsonl' }, quietly);
      files.push({
        path,
        rounds: Object.entries(picture.copy().rounds).map(([id, marks]) => ({ id, ...marks })),
      });
    },
    async importAnExport(which) {
      const file = files[which % files.length];
      if (!file?.rounds.length) return;
      await importHistory(db, file.path, quietly);
      picture.take(file.rounds, 'out.jsonl');
    },
    async backUp() {
      const path = join(scratchFolder(), 'backup.sqlite');
      await copyDatabase(databasePath(folder), path, (copy) => audit(copy, quietly));
      backups.push({ path, held: picture.copy() });
      expectNoTraceIn([path]);
    },
    async restore(which) {
      const backup = backups[which % backups.length];
      if (!backup) return;
      await stageRestore(folder, backup.path, readLocal(db), (copy) => audit(copy, quietly));
      db.close();
      takeStaged(folder);
      db = await openDatabase(folder);
      Object.assign(picture, structuredClone(backup.held));
    },
    async erase(keep) {
      await erase(db, keep % 2 ? 'keep' : 'erase');
      const held = picture.copy();
      Object.assign(picture, { rounds: {}, imports: [] });
      if (keep % 2 === 0) return expectNoTraceIn(filesUnder(folder));
      const path = join(scratchFolder(), 'kept.sqlite');
      fs.copyFileSync(backupPath(folder, backupNames(folder)[0].name), path);
      backups.push({ path, held });
    },
    mend: () => mendHistory(db, recallGrades, quietly),
    grade: () => gradeAll(db),
  };

  function expectNoTraceIn(paths) {
    const bytes = Buffer.concat(paths.map((path) => fs.readFileSync(path)));
    const kept = Object.values(picture.rounds)
      .map(({ note }) => note)
      .join();
    expect([...written].filter((word) => !kept.includes(word) && bytes.includes(word))).toEqual([]);
    const gone = POOL.map(({ id }) => id).filter((id) => !picture.rounds[id]);
    expect(gone.filter((id) => bytes.includes(id))).toEqual([]);
  }

  function check() {
    const marks = Object.entries(picture.rounds).map(([id, { starred, note }]) => [id, { starred, note }]);
    expect(marksIn(db)).toEqual(Object.fromEntries(marks));
    expect(listImports(db)).toMatchObject(
      picture.imports.map(({ name, ids }) => ({ name, rounds: ids.length })),
    );
    expect(books(db).stored).toBe(books(db).owed);
    audit(db, quietly);
    expectNoTraceIn(['', '-wal'].map((end) => databasePath(folder) + end));
  }

  return { steps, check, close: () => db.close() };
}

test('any sequence of steps loses nothing that should remain, and leaves no trace of what should be gone', async () => {
  const names =
    'play import import import remove remove star note note note export importAnExport backUp restore erase mend grade';
  const step = fc.tuple(fc.constantFrom(...names.split(' ')), fc.nat(999), fc.nat(999));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), async (sequence) => {
      const { steps, check, close } = await history();
      try {
        for (const [name, ...numbers] of sequence) {
          await steps[name](...numbers);
          check();
        }
      } finally {
        close();
      }
    }),
    { seed: 19, numRuns: 15, endOnFailure: true },
  );
});
