import fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { databasePath } from '../../electron/store/backup/backups';
import { openDatabase } from '../../electron/store/folder/data-folder';
import { scratchFolder } from '../support/folders';
import { report, show, timed } from './report';

const SIZES = [100_000, 1_000_000];

/** The released database of version 2, with its rounds copied until there are `size` of them. */
function releasedFolder(size) {
  const folder = scratchFolder();
  fs.copyFileSync(join(process.cwd(), 'tests', 'fixtures', 'database-v2.sqlite'), databasePath(folder));
  const db = new Sqlite(databasePath(folder));
  const kept = db
    .prepare(`SELECT name FROM pragma_table_info('rounds') WHERE name NOT IN ('seq', 'id', 'played_at')`)
    .pluck()
    .all();
  const copies = size / db.prepare('SELECT count(*) FROM rounds').pluck().get() - 1;
  db.exec(`WITH RECURSIVE copy(number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM copy LIMIT ${copies})
    INSERT INTO rounds (id, played_at, ${kept})
    SELECT id || '-' || number, played_at + number, ${kept} FROM copy, rounds`);
  db.close();
  return folder;
}

export async function upgrade() {
  const seconds = [];
  for (const size of SIZES) {
    const folder = releasedFolder(size);
    seconds.push((await timed(async () => (await openDatabase(folder)).close())) / 1000);
  }
  const growth = seconds[1] / seconds[0];
  report('rounds', SIZES.map((size) => show(size)).join(' → '));
  report(
    'the upgrade from database 2, with its backup',
    `${seconds.map((each) => show(each, ' s')).join(' → ')}: ${show(growth, '×')}`,
    'about 10×',
    growth <= 12,
  );
}
