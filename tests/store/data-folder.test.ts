import fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { PinGuard, setPin } from '../../electron/kiosk/pin';
import { backUp, backupPath, dailyBackupDue, databasePath, listBackups } from '../../electron/store/backups';
import { withReader } from '../../electron/store/connection';
import { completeRestore, openDatabase, openOrRecover, stageRestore } from '../../electron/store/data-folder';
import { refusalFor } from '../../electron/store/errors';
import { lockFolder } from '../../electron/store/lock';
import { MIGRATIONS, versionOf } from '../../electron/store/migrations';
import { readPreference } from '../../electron/store/preferences';
import { dump } from '../support/books';
import { freshDatabase, testFolder } from '../support/database';
import { playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';

const DAY = 86_400_000;
const A_WIN = { cards: 'Ts Td 9h 8c', actions: ['stand'] };
const refusalOf = (promise) => promise.then(() => null, refusalFor);

function scribble(path, offset, length = 4096) {
  const file = fs.openSync(path, 'r+');
  fs.writeSync(file, Buffer.alloc(length, 0x5a), 0, length, offset);
  fs.closeSync(file);
}

async function playedFolder() {
  const { db, folder } = await freshDatabase();
  storeRounds(db, someRounds(300));
  playStacked(db, A_WIN);
  return { db, folder, path: databasePath(folder), contents: dump(db) };
}

describe('backups', () => {
  test('hold everything, even what is still in the log', async () => {
    const { folder, contents } = await playedFolder();
    await backUp(folder, 'daily');
    expect(withReader(backupPath(folder, listBackups(folder)[0].name), dump)).toEqual(contents);
    expect(fs.readdirSync(backupPath(folder))).toHaveLength(1);
  });

  test('are due once a day, and only the daily ones rotate', async () => {
    const { folder } = await freshDatabase();
    const start = new Date(2026, 0, 1, 12).getTime();
    await backUp(folder, 'before-restore', start - DAY);
    for (let day = 0; day < 9; day++) {
      expect(dailyBackupDue(folder, start + day * DAY)).toBe(true);
      await backUp(folder, 'daily', start + day * DAY);
      expect(dailyBackupDue(folder, start + day * DAY + 3600_000)).toBe(false);
    }
    expect(listBackups(folder).map(({ at }) => (at - start) / DAY)).toEqual([8, 7, 6, 5, 4, 3, 2, -1]);
  });

  test('of a database damaged deep inside are refused, and push out no good one', async () => {
    const { db, folder, path } = await playedFolder();
    await backUp(folder, 'daily');
    db.close();
    scribble(path, fs.statSync(path).size - 4096);
    expect(await refusalOf(backUp(folder, 'daily'))).toMatchObject({ code: 'damaged' });
    expect(fs.readdirSync(backupPath(folder))).toHaveLength(1);
  });
});

describe('migrations', () => {
  test('start with a backup, and keep the data', async () => {
    const { db, folder, contents } = await playedFolder();
    db.close();
    const migrated = await openDatabase(folder, [...MIGRATIONS, 'CREATE TABLE later (id INTEGER) STRICT']);
    expect(dump(migrated)).toEqual({ ...contents, later: [] });
    migrated.close();
    const [backup] = listBackups(folder);
    expect(backup.reason).toBe('before-migration');
    expect(withReader(backupPath(folder, backup.name), versionOf)).toBe(MIGRATIONS.length);
  });

  test('that fail leave the database as it was', async () => {
    const { db, folder, path, contents } = await playedFolder();
    db.close();
    await expect(openDatabase(folder, [...MIGRATIONS, 'DELETE FROM rounds; NONSENSE'])).rejects.toThrow(
      /NONSENSE/,
    );
    expect(withReader(path, (old) => [versionOf(old), dump(old)])).toEqual([MIGRATIONS.length, contents]);
  });
});

test('a database from a newer version is refused untouched', async () => {
  const { db, folder, path } = await playedFolder();
  db.pragma('user_version = 99');
  db.close();
  const bytes = fs.readFileSync(path);
  expect(await refusalOf(openOrRecover(folder))).toMatchObject({ code: 'newer-version' });
  expect(fs.readFileSync(path).equals(bytes)).toBe(true);
});

test.each([
  ['a wrecked header', (path) => scribble(path, 0, 100)],
  ['wrecked first pages', (path) => scribble(path, 4096, 8192)],
  ['no contents', (path) => fs.truncateSync(path, 0)],
])(
  'a database with %s is set aside with its log, and the newest good backup is offered',
  async (_, damage) => {
    const { db, folder, path } = await playedFolder();
    setPin(db, '2468');
    await backUp(folder, 'daily', Date.now() - DAY);
    await backUp(folder, 'daily');
    const [newest, good] = listBackups(folder);
    scribble(backupPath(folder, newest.name), 8192);
    // As a power cut leaves it: a star is in the log alone.
    db.pragma('wal_checkpoint(TRUNCATE)');
    db.exec('UPDATE rounds SET starred = 1 - starred WHERE seq = 1');
    const [main, log] = [path, `${path}-wal`].map((file) => fs.readFileSync(file));
    db.close();
    fs.writeFileSync(path, main);
    fs.writeFileSync(`${path}-wal`, log);
    damage(path);
    const damaged = fs.readFileSync(path);

    const fresh = await openOrRecover(folder);
    const { pending } = readPreference(fresh, 'recovery');
    expect(new PinGuard(() => fresh).whyNot('2468')).toBeNull();
    fresh.close();
    expect(pending.backup).toEqual(good);
    expect(fs.readFileSync(join(pending.setAsideIn, 'blackjack.sqlite')).equals(damaged)).toBe(true);
    expect(fs.readFileSync(join(pending.setAsideIn, 'blackjack.sqlite-wal')).equals(log)).toBe(true);
  },
);

describe('a restore', () => {
  test('brings back the backup, and keeps what it replaces', async () => {
    const { db, folder, path, contents } = await playedFolder();
    await backUp(folder, 'daily', Date.now() - DAY);
    playStacked(db, A_WIN);
    const later = dump(db);
    await stageRestore(folder, backupPath(folder, listBackups(folder)[0].name));
    db.close();
    completeRestore(folder);
    expect(withReader(path, dump)).toEqual(contents);
    expect(withReader(backupPath(folder, listBackups(folder)[0].name), dump)).toEqual(later);
  });

  test.each([
    ['text', (file) => fs.writeFileSync(file, 'not a database, '.repeat(100)), /not a backup/],
    ['an empty file', (file) => fs.writeFileSync(file, ''), /not a backup/],
    ['a damaged backup', (file) => scribble(file, fs.statSync(file).size - 4096), /damaged/],
    [
      'another program’s data',
      (file) => new Sqlite(file).exec('PRAGMA application_id = 7').close(),
      /not a backup/,
    ],
    ['a newer backup', (file) => new Sqlite(file).exec('PRAGMA user_version = 99').close(), /newer version/],
  ])('refuses %s', async (_, spoil, message) => {
    const { db, folder, contents } = await playedFolder();
    await backUp(folder, 'daily');
    const file = backupPath(folder, listBackups(folder)[0].name);
    spoil(file);
    expect((await refusalOf(stageRestore(folder, file))).message).toMatch(message);
    expect(dump(db)).toEqual(contents);
  });
});

// Windows has no read-only folders in this sense.
test.skipIf(process.platform === 'win32')(
  'a read-only folder gets a message, and loses nothing',
  async () => {
    const { db, folder, path, contents } = await playedFolder();
    db.close();
    const asRoot = process.geteuid() === 0;
    fs.chmodSync(folder, 0o555);
    // Permissions do not bind root.
    if (asRoot) process.seteuid(65534);
    const refusal = await refusalOf(openOrRecover(folder));
    if (asRoot) process.seteuid(0);
    fs.chmodSync(folder, 0o700);
    expect(refusal.message).toMatch(/read-only/);
    expect(withReader(path, dump)).toEqual(contents);
  },
);

test('a data folder has one holder at a time', () => {
  const folder = testFolder();
  const unlock = lockFolder(folder);
  expect(() => lockFolder(folder)).toThrow(/already open/);
  unlock();
  lockFolder(folder)();
});
