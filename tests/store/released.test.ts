import fs from 'node:fs';
import { join } from 'node:path';
import { expectOk } from '@shared/result';
import { CLASSIC } from '@shared/rules';
import { expect, test } from 'vitest';
import { exportHistory } from '../../electron/history/file/export';
import { importHistory } from '../../electron/history/file/import';
import { PinGuard } from '../../electron/kiosk/pin';
import { audit } from '../../electron/store/audit';
import { databasePath } from '../../electron/store/backups';
import { listImports } from '../../electron/store/imports';
import { readLeaks } from '../../electron/store/leaks';
import { readRecalls } from '../../electron/store/practice';
import { readPreference } from '../../electron/store/preferences';
import { countRounds } from '../../electron/store/search';
import { untoldDamage } from '../../electron/store/set-aside';
import { readTotals } from '../../electron/store/totals';
import { books } from '../support/books';
import { freshDatabase, testFolder } from '../support/database';
import { tableOn } from '../support/folders';

// The fixtures were written by the release that they are named for. They are never written again.
const fixture = (name) => join(import.meta.dirname, '..', 'fixtures', name);

test('a version 1 database opens whole', async () => {
  const folder = testFolder();
  fs.copyFileSync(fixture('database-v1.sqlite'), databasePath(folder));
  const { db } = await freshDatabase(folder);

  const exported = join(folder, 'out.jsonl');
  exportHistory(db, {}, exported, { format: 'jsonl' }, () => undefined);
  const lines = (path) =>
    fs
      .readFileSync(path, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  expect(lines(exported)).toMatchObject(lines(fixture('history-v1.jsonl')));
  expect(readTotals(db, {})).toMatchObject({ rounds: 123, graded: 123 });
  expect(countRounds(db, { origin: 'played', row: 'pair-10', action: 'hit', mistakes: true })).toBe(1);
  expect(countRounds(db, { text: 'ПРИВЕТ', starred: true })).toBe(1);
  expect(countRounds(db, { text: 'arger' })).toBe(countRounds(db, { text: 'Ärger' }));
  expect(untoldDamage(db)).toEqual([]);
  audit(db, () => undefined);
  expect(readLeaks(db, { rules: CLASSIC, origin: 'played' })).toMatchObject([
    { row: 'pair-10', up: 6, rounds: 1 },
  ]);
  expect(listImports(db)).toMatchObject([{ name: 'earlier.jsonl', rounds: 120 }]);
  expect(readRecalls(db, CLASSIC).get('pair-10 6 10+10')).toMatchObject({ streak: 2 });
  expect(readPreference(db, 'settings')).toMatchObject({ coach: 'warn', fourColour: true });
  expect(readPreference(db, 'kiosk').venue).toBe('The Old Crown');
  expect(new PinGuard(() => db).whyNot('2468')).toBeNull();
  expect(books(db).stored).toBe(books(db).owed);

  const table = tableOn(db);
  const { round } = expectOk(table.act(table.view().revision, 'hit')).table;
  expect(round.hands[0].cards.map(({ card }) => card)).toEqual(['Ts', '6h', '5c']);
});

test('a version 1 history file imports whole', async () => {
  const { db } = await freshDatabase();
  expect(importHistory(db, fixture('history-v1.jsonl'), () => undefined)).toEqual({
    imported: 123,
    skipped: 0,
    ignoredRules: [],
  });
});
