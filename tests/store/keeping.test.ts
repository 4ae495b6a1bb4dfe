import fs from 'node:fs';
import { join } from 'node:path';
import { CLASSIC, EUROPEAN } from '@shared/game/rules';
import { afterAll, expect, test } from 'vitest';
import { recallGrades } from '../../electron/grading/grade';
import { readSittingsPage } from '../../electron/history/review';
import { readStatistics } from '../../electron/history/statistics';
import { audit } from '../../electron/store/repair/audit';
import { backUp, databasePath } from '../../electron/store/backup/backups';
import { erase } from '../../electron/store/backup/erasing';
import { listImports, removeImport } from '../../electron/store/history/imports';
import { readLeaks } from '../../electron/store/history/leaks';
import { markRound, requireSeq } from '../../electron/store/history/rounds';
import { freshDatabase } from '../support/database';
import { gradeAll, removeScratchFolders } from '../support/folders';
import { someRounds } from '../support/history';
import { filesUnder, importing, marksIn, POOL, quietly } from './imported';

afterAll(removeScratchFolders);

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
