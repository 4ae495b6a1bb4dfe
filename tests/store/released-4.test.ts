import fs from 'node:fs';
import { join } from 'node:path';
import { EUROPEAN } from '@shared/game/rules';
import { expect, test } from 'vitest';
import { databasePath } from '../../electron/store/backup/backups';
import { untoldDamage } from '../../electron/store/base/set-aside';
import { listImports } from '../../electron/store/history/imports';
import { readRound } from '../../electron/store/history/round-rows';
import { readTotals } from '../../electron/store/history/totals';
import { audit } from '../../electron/store/repair/audit';
import { books } from '../support/books';
import { freshDatabase, testFolder } from '../support/database';
import { cellOn, runsOn } from '../support/training';

test('a version 4 database opens whole, with its imports, its answers and its run under way', async () => {
  const folder = testFolder();
  fs.copyFileSync(join(import.meta.dirname, '..', 'fixtures', 'database-v4.sqlite'), databasePath(folder));
  const { db } = await freshDatabase(folder);
  audit(db, () => undefined);
  expect(untoldDamage(db)).toEqual([]);
  expect(books(db)).toEqual({ stored: 99_000, owed: 99_000 });
  expect(readTotals(db, {})).toMatchObject({ rounds: 26, graded: 26 });
  expect(readRound(db, 1)).toMatchObject({ starred: true, note: 'Too greedy' });
  expect(listImports(db).toSorted((a, b) => a.id - b.id)).toMatchObject([
    { name: 'mine.jsonl', rounds: 10, mine: true },
    { name: 'theirs.jsonl', rounds: 20, mine: false },
  ]);

  const now = Date.UTC(2027, 0, 1);
  expect(await cellOn(db, EUROPEAN, 'soft-20 6', now)).toMatchObject({ right: 1, wrong: 0 });
  expect(await runsOn(db, now).due(EUROPEAN)).toMatchObject({ count: 5 });
  expect(await runsOn(db, now).start({ rules: EUROPEAN, kind: 'soft' })).toMatchObject({
    done: 2,
    left: 19,
    hand: { key: 'soft-20 10 1+9' },
  });
});
