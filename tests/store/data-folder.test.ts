import fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { PinGuard, setPin } from '../../electron/kiosk/pin';
import { inEnglish } from '../../electron/refusals/english';
import { audit } from '../../electron/store/audit';
import {
  backUp,
  backupPath,
  dailyBackupDue,
  databasePath,
  listBackups,
  newestGoodBackup,
} from '../../electron/store/backups';
import { withReader } from '../../electron/store/connection';
import { openDatabase, openOrRecover, takeStaged } from '../../electron/store/data-folder';
import { damage, refusalFor } from '../../electron/refusals/refused';
import { lockFolder } from '../../electron/store/lock';
import { MIGRATIONS, versionOf } from '../../electron/store/migrations';
import { readPreference, updatePreference } from '../../electron/store/preferences';
import { readLocal, stageRestore } from '../../electron/store/restore';
import { expired } from '../../electron/store/rotation';
import { dump } from '../support/books';
import { freshDatabase, testFolder } from '../support/database';
import { playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';

const DAY = 86_400_000;
const A_WIN = { cards: 'Ts Td 9h 8c', actions: ['stand'] };
const refusalOf = (promise) => promise.then(() => null, refusalFor);
const stage = (db, folder, file) => stageRestore(folder, file, readLocal(db), () => undefined);
/** A restore keeps this computer's own preferences. */
const playersOwn = (contents) => ({ ...contents, preferences: null });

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
    expect(listBackups(folder).map(({ at }) => (at - start) / DAY)).toEqual([8, 7, 6, 5, 4, 3, 2, 0, -1]);
  });

  function rotate(days, { kept = [], rounds = () => 1 } = {}) {
    for (let day = 0; day < days; day++) {
      const at = Date.UTC(2026, 0, 1 + day, 12);
      kept = [...kept, { reason: 'daily', at, holds: { rounds: rounds(day) } }].sort((a, b) => b.at - a.at);
      const gone = expired(kept, at);
      kept = kept.filter((backup) => !gone.includes(backup));
    }
    return kept.map(({ at }) => new Date(at).toISOString().slice(0, 10));
  }

  test('thin out to weeks and then to months', () => {
    expect(
      rotate(365)
        .map((day) => day.slice(5))
        .join(' '),
    ).toBe('12-31 12-30 12-29 12-28 12-27 12-26 12-25 12-24 12-17 12-10 12-01 11-01 10-01 09-01 08-01 07-01');
  });

  test('of earlier days outlast any number of restores in one', () => {
    const at = (day, minute = 0) => ({
      reason: 'daily',
      at: new Date(2026, 0, day, 12, minute).getTime(),
      holds: { rounds: 1 },
    });
    const backups = [
      ...[8, 7, 6, 5, 4, 3, 2, 1].map((minute) => at(20, minute)),
      ...[19, 18, 17, 16, 15, 14].map((day) => at(day)),
    ];
    expect(expired(backups, at(20, 9).at)).toEqual([]);
  });

  test('never lose the last one that holds rounds', () => {
    expect(rotate(365, { rounds: (day) => Number(day <= 3) }).at(-1)).toBe('2026-01-04');
  });

  test('dated in the future push out none of today’s', () => {
    const kept = Array.from({ length: 7 }, (_, day) => ({
      reason: 'daily',
      at: Date.UTC(2040, 0, 1 + day),
      holds: { rounds: 1 },
    }));
    expect(rotate(2, { kept }).slice(6)).toEqual(['2040-01-01', '2026-01-02', '2026-01-01']);
  });

  test('are listed with their bankroll and rounds, and one made before a restore is never the offer', async () => {
    const { db, folder } = await playedFolder();
    await backUp(folder, 'daily', Date.now() - 2000);
    playStacked(db, A_WIN);
    await backUp(folder, 'before-restore', Date.now() - 1000);
    expect(listBackups(folder).map(({ holds }) => holds)).toEqual([
      { bankroll: 102_000, rounds: 302 },
      { bankroll: 101_000, rounds: 301 },
    ]);
    expect(newestGoodBackup(folder).reason).toBe('daily');
    expect(dailyBackupDue(folder, Date.now())).toBe(true);
  });

  test('are held to the checks that reading makes', async () => {
    const { db, folder } = await playedFolder();
    db.exec("UPDATE rounds SET cards = 'Xx' WHERE seq = 200");
    const made = backUp(folder, 'daily', Date.now(), (copy) => audit(copy, () => undefined));
    expect(await refusalOf(made)).toMatchObject({ code: 'unsound' });
    expect(fs.readdirSync(backupPath(folder))).toEqual([]);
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
    const migrated = await openDatabase(folder, {
      migrations: [...MIGRATIONS, 'CREATE TABLE later (id INTEGER) STRICT'],
    });
    expect(dump(migrated)).toEqual({ ...contents, later: [] });
    migrated.close();
    const [backup] = listBackups(folder);
    expect(backup.reason).toBe('before-migration');
    expect(withReader(backupPath(folder, backup.name), versionOf)).toBe(MIGRATIONS.length);
  });

  test('that fail leave the database as it was', async () => {
    const { db, folder, path, contents } = await playedFolder();
    db.close();
    await expect(
      openDatabase(folder, { migrations: [...MIGRATIONS, 'DELETE FROM rounds; NONSENSE'] }),
    ).rejects.toThrow(/NONSENSE/);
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
  async (_, spoil) => {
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
    spoil(path);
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

test('a missing database is not started afresh unasked, and a kiosk set up since the backup stays locked', async () => {
  const { db, folder, path } = await playedFolder();
  await backUp(folder, 'daily');
  setPin(db, '2468');
  updatePreference(db, 'kiosk', { venue: 'The Old Crown' });
  db.close();
  fs.rmSync(path);
  const fresh = await openOrRecover(folder);
  expect(readPreference(fresh, 'recovery').pending).toEqual({
    setAsideIn: null,
    backup: listBackups(folder)[0],
  });
  expect(new PinGuard(() => fresh).whyNot('2468')).toBeNull();
  expect(readPreference(fresh, 'kiosk').venue).toBe('The Old Crown');
  fresh.close();
});

test('damage that cannot be set aside leaves no empty folder, and the database as it was', async () => {
  const { db, folder, path } = await playedFolder();
  db.close();
  scribble(path, 0, 100);
  const full = vi.spyOn(fs, 'copyFileSync').mockImplementation(() => {
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
  });
  expect(inEnglish((await refusalOf(openOrRecover(folder))).why)).toMatch(/disk is full/);
  full.mockRestore();
  expect(fs.readdirSync(join(folder, 'damaged'))).toEqual([]);
  expect(fs.existsSync(path)).toBe(true);
});

describe('a restore', () => {
  test('brings back the backup, and keeps what it replaces', async () => {
    const { db, folder, path, contents } = await playedFolder();
    await backUp(folder, 'daily', Date.now() - DAY);
    playStacked(db, A_WIN);
    const later = dump(db);
    await stage(db, folder, backupPath(folder, listBackups(folder)[0].name));
    db.close();
    takeStaged(folder);
    expect(playersOwn(withReader(path, dump))).toEqual(playersOwn(contents));
    expect(withReader(backupPath(folder, listBackups(folder)[0].name), dump)).toEqual(later);
  });

  test('leaves the PIN, the login entry, the screen and the window’s place alone', async () => {
    const { db, folder, path } = await playedFolder();
    updatePreference(db, 'kiosk', { venue: 'Then' });
    await backUp(folder, 'daily');
    setPin(db, '2468');
    updatePreference(db, 'kiosk', { venue: 'Now', atLogin: 'play', screen: 7 });
    updatePreference(db, 'window', { maximized: true });
    const local = readLocal(db);
    await stage(db, folder, backupPath(folder, listBackups(folder)[0].name));
    db.close();
    takeStaged(folder);
    expect(withReader(path, readLocal)).toEqual(local);
    expect(withReader(path, (restored) => readPreference(restored, 'kiosk').venue)).toBe('Then');
  });

  test('goes ahead over damage that nobody had noticed, which is set aside', async () => {
    const { db, folder, path, contents } = await playedFolder();
    await backUp(folder, 'daily');
    db.pragma('wal_checkpoint(TRUNCATE)');
    scribble(path, fs.statSync(path).size - 4096);
    const aside = await stage(db, folder, backupPath(folder, listBackups(folder)[0].name));
    db.close();
    takeStaged(folder);
    expect(playersOwn(withReader(path, dump))).toEqual(playersOwn(contents));
    expect(fs.readdirSync(aside)).toContain('blackjack.sqlite');
  });

  test('of a file that cannot be mended blames that file, and not the live database', async () => {
    const { db, folder } = await playedFolder();
    await backUp(folder, 'daily');
    const file = backupPath(folder, listBackups(folder)[0].name);
    const hopeless = () => {
      throw damage();
    };
    expect(await refusalOf(stageRestore(folder, file, readLocal(db), hopeless))).toMatchObject({
      code: 'bad-file',
    });
  });

  test('that was killed leaves nothing behind after the next launch', async () => {
    const { db, folder } = await playedFolder();
    db.close();
    const before = fs.readdirSync(folder);
    for (const name of [
      'restoring.sqlite',
      'restoring.sqlite.77.partial',
      'restoring.sqlite.77.partial-journal',
    ])
      fs.writeFileSync(join(folder, name), 'half');
    (await openOrRecover(folder)).close();
    expect(fs.readdirSync(folder)).toEqual(before);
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
    [
      'a table that cannot be read',
      (file) => new Sqlite(file).exec(`UPDATE table_state SET json = replace(json, 'deck', 'eeck')`).close(),
      /damaged/,
    ],
    [
      'books that do not add up',
      (file) => new Sqlite(file).exec('UPDATE table_state SET bankroll = 5').close(),
      /damaged/,
    ],
    ['a newer backup', (file) => new Sqlite(file).exec('PRAGMA user_version = 99').close(), /newer version/],
  ])('refuses %s', async (_, spoil, message) => {
    const { db, folder, contents } = await playedFolder();
    await backUp(folder, 'daily');
    const file = backupPath(folder, listBackups(folder)[0].name);
    spoil(file);
    expect(inEnglish((await refusalOf(stage(db, folder, file))).why)).toMatch(message);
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
    expect(inEnglish(refusal.why)).toMatch(/read-only/);
    expect(withReader(path, dump)).toEqual(contents);
  },
);

test('a data folder has one holder at a time', () => {
  const folder = testFolder();
  fs.writeFileSync(join(folder, 'blackjack.lock'), 'junk '.repeat(100));
  const unlock = lockFolder(folder);
  expect(() => lockFolder(folder)).toThrow(/already open/);
  unlock();
  lockFolder(folder)();
});
