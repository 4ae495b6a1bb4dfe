import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { recallGrades } from '../../electron/grading/grade';
import { exportHistory } from '../../electron/history/file/export';
import { importHistory } from '../../electron/history/file/import';
import { audit } from '../../electron/store/repair/audit';
import { backupNames, backupPath, copyDatabase, databasePath } from '../../electron/store/backup/backups';
import { openDatabase, takeStaged } from '../../electron/store/folder/data-folder';
import { erase } from '../../electron/store/backup/erasing';
import { listImports, removeImport } from '../../electron/store/history/imports';
import { mendHistory } from '../../electron/store/repair/mending';
import { markRound, requireSeq } from '../../electron/store/history/rounds';
import { loadTable } from '../../electron/store/state/table';
import { books } from '../support/books';
import { gradeAll, playStacked, removeScratchFolders, scratchFolder } from '../support/folders';
import { filesUnder, importing, marksIn, POOL, quietly } from './imported';
import { stage } from './played-folder';
import { THOROUGH } from '../support/thorough';

afterAll(removeScratchFolders);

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
      await stage(folder, backup.path, (copy) => audit(copy, quietly));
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
    { seed: 19, numRuns: THOROUGH ? 15 : 5, endOnFailure: true },
  );
});
