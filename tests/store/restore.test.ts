import fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { setPin } from '../../electron/kiosk/pin';
import { inEnglish } from '../../electron/refusals/english';
import {
  backUp,
  backupPath,
  copyDatabase,
  databasePath,
  listBackups,
} from '../../electron/store/backup/backups';
import { withReader } from '../../electron/store/base/connection';
import { openOrRecover, takeStaged } from '../../electron/store/folder/data-folder';
import { damage } from '../../electron/refusals/errors';
import { Household } from '../../electron/store/household/household';
import { backUpAll, computerOf, restoreAll } from '../support/household';
import { dump } from '../support/books';
import { testFolder } from '../support/database';
import { playStacked } from '../support/folders';
import { A_WIN, DAY, playedFolder, refusalOf, scribble, stage } from './played-folder';

/** A restore keeps no note of a pending recovery. */
const playersOwn = (contents) => ({ ...contents, preferences: null });

describe('a restore', () => {
  test('brings back the backup, and keeps what it replaces', async () => {
    const { db, folder, path, contents } = await playedFolder();
    await backUp(folder, 'daily', Date.now() - DAY);
    playStacked(db, A_WIN);
    const later = dump(db);
    await stage(folder, backupPath(folder, listBackups(folder)[0].name));
    db.close();
    takeStaged(folder);
    expect(playersOwn(withReader(path, dump))).toEqual(playersOwn(contents));
    expect(withReader(backupPath(folder, listBackups(folder)[0].name), dump)).toEqual(later);
  });

  test('leaves the PIN, the login entry, the screen and the window’s place alone', async () => {
    const { db, folder } = await playedFolder();
    const file = join(testFolder(), 'mine.sqlite');
    const household = new Household(folder);
    const { computer } = household;
    computer.update({ kiosk: { venue: 'Then' } });
    await backUpAll(household, file);
    db.close();
    setPin(computer, '2468');
    computer.update({ kiosk: { venue: 'Now', atLogin: 'play', screen: 7 }, window: { maximized: true } });
    const local = [computer.read('pin'), computer.read('window')];
    await restoreAll(household, file);
    const after = computerOf(db);
    expect([after.read('pin'), after.read('window')]).toEqual(local);
    expect(after.read('kiosk')).toMatchObject({ venue: 'Then', atLogin: 'play', screen: 7 });
  });

  test('goes ahead over damage that nobody had noticed, which is set aside', async () => {
    const { db, folder, path, contents } = await playedFolder();
    await backUp(folder, 'daily');
    db.pragma('wal_checkpoint(TRUNCATE)');
    scribble(path, fs.statSync(path).size - 4096);
    const aside = await stage(folder, backupPath(folder, listBackups(folder)[0].name));
    db.close();
    takeStaged(folder);
    expect(playersOwn(withReader(path, dump))).toEqual(playersOwn(contents));
    expect(fs.readdirSync(aside)).toContain('blackjack.sqlite');
  });

  test('of a file that cannot be mended blames that file, and not the live database', async () => {
    const { folder } = await playedFolder();
    await backUp(folder, 'daily');
    const file = backupPath(folder, listBackups(folder)[0].name);
    const hopeless = () => {
      throw damage();
    };
    expect(await refusalOf(stage(folder, file, hopeless))).toMatchObject({
      code: 'bad-file',
    });
  });

  test('that cannot keep what it replaces leaves no file, and changes nothing', async () => {
    const { db, folder, contents } = await playedFolder();
    const file = join(testFolder(), 'mine.sqlite');
    await copyDatabase(databasePath(folder), file);
    fs.writeFileSync(backupPath(folder), 'a file where the folder should be');
    new Household(folder).record();
    const before = fs.readdirSync(folder);
    expect(await refusalOf(stage(folder, file))).toMatchObject({ code: 'storage' });
    expect(fs.readdirSync(folder)).toEqual(before);
    expect(dump(db)).toEqual(contents);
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
    expect(inEnglish((await refusalOf(stage(folder, file))).why)).toMatch(message);
    expect(dump(db)).toEqual(contents);
  });
});
