import fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { backupPath, databasePath, listBackups } from '../../electron/store/backup/backups';
import { withReader } from '../../electron/store/base/connection';
import { openDatabase } from '../../electron/store/folder/data-folder';
import { versionOf } from '../../electron/store/schema/migrate';
import { MIGRATIONS } from '../../electron/store/schema/migrations';
import { dump } from '../support/books';
import { testFolder } from '../support/database';
import { playedFolder } from './played-folder';

const filesIn = (folder) =>
  fs.readdirSync(folder, { recursive: true }).filter((name) => fs.statSync(join(folder, name)).isFile());

describe('migrations', () => {
  test('start with a backup, and keep the data', async () => {
    const { db, folder, contents } = await playedFolder();
    db.close();
    const migrated = await openDatabase(folder, {
      migrations: [...MIGRATIONS, 'CREATE TABLE later (id INTEGER) STRICT'],
    });
    expect(dump(migrated)).toEqual({ ...contents, later: [] });
    migrated.close();
    const [backup] = listBackups(folder);
    expect(backup.reason).toBe('before-migration');
    expect(withReader(backupPath(folder, backup.name), versionOf)).toBe(MIGRATIONS.length);
  });

  test('that fail leave the database as it was, and pile up no backups', async () => {
    const { db, folder, path, contents } = await playedFolder();
    db.close();
    await expect(
      openDatabase(folder, { migrations: [...MIGRATIONS, 'DELETE FROM rounds; NONSENSE'] }),
    ).rejects.toThrow(/NONSENSE/);
    expect(withReader(path, (old) => [versionOf(old), dump(old)])).toEqual([MIGRATIONS.length, contents]);
    expect(listBackups(folder)).toEqual([]);
  });

  function releasedFolder() {
    const folder = testFolder();
    fs.copyFileSync(join(import.meta.dirname, '..', 'fixtures', 'database-v2.sqlite'), databasePath(folder));
    return folder;
  }

  test('tell how far they have come, and an ordinary start tells nothing', async () => {
    const [folder, shares] = [releasedFolder(), []];
    const open = async () =>
      (await openDatabase(folder, { onProgress: (done) => shares.push(done) })).close();
    await open();
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.splice(0).at(-1)]).toEqual([0, 1]);
    await open();
    expect(shares).toEqual([]);
  });

  test('leave in no file what an earlier version had deleted', async () => {
    const folder = releasedFolder();
    const holders = () =>
      filesIn(folder).filter((name) => fs.readFileSync(join(folder, name)).includes('my secret'));
    new Sqlite(databasePath(folder))
      .exec(`INSERT INTO notes VALUES (999999, '${'my secret '.repeat(2000)}', '')`)
      .exec('DELETE FROM notes WHERE seq = 999999')
      .close();
    expect(holders()).toEqual(['blackjack.sqlite']);
    (await openDatabase(folder)).close();
    expect(listBackups(folder)).toHaveLength(1);
    expect(holders()).toEqual([]);
  });
});
