import fs from 'node:fs';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  backupNames,
  backupPath,
  COMPANIONS,
  damagedPath,
  databasePath,
  newestGoodBackup,
  removeDatabase,
  stamp,
} from '../backup/backups';
import { ensureMemory } from '../history/remembering';
import { ensureSittings } from '../history/gathering';
import { loadTable } from '../state/table';
import { atomically, closing, type Database, openForWriting, withReader } from '../base/connection';
import { isDamage, refusalFor, RefusalError, refusalError, unlessDiskFails } from '../../refusals/errors';
import { inspect, mendEssentials, mendPages } from '../repair/inspection';
import { makeFolder } from '../base/lock';
import { migrate, versionOf } from '../schema/migrate';
import { MIGRATIONS } from '../schema/migrations';
import { updatePreference } from '../state/preferences';
import { salvageLedger, unreadableIn } from '../repair/salvage';
import { upgradeDatabase } from './upgrading';
import { isPartial, namesIn, partialPath, PRIVATE, publish, sizeOf } from '../base/whole-file';
import { ifReadable } from '../base/checks';

/** The database with its log, which together hold the data. */
const filesOf = (folder: string): string[] => ['-wal', ''].map((suffix) => databasePath(folder) + suffix);

/** Where the next database waits until the open one is closed. */
export const stagedPath = (folder: string): string => join(folder, 'restoring.sqlite');

/** The spare copy of the computer's things. It is written only once the folder has had a database. */
export const sparePath = (folder: string): string => join(folder, 'kiosk.json');

/** A log counts only without its database. Beside an empty one, it is all that a killed first launch wrote. */
export const hasBeenUsed = (folder: string): boolean =>
  (sizeOf(`${databasePath(folder)}-wal`) > 0 && sizeOf(databasePath(folder)) === 0) ||
  fs.existsSync(sparePath(folder)) ||
  backupNames(folder).length > 0;

/** What a kill leaves half written. The caller holds the folder's lock. */
export function sweep(folder: string): void {
  const ours = /^(blackjack\.sqlite|restoring\.sqlite|(kiosk|computer)\.json|guests[.-]|(daily|before)-)/;
  const setAsides = namesIn(damagedPath(folder)).map((name) => damagedPath(folder, name));
  for (const place of [folder, backupPath(folder), ...setAsides]) {
    for (const name of namesIn(place)) {
      // After a quick switch there and back, Windows holds on to the daily backup that is being called off.
      if (ours.test(name) && isPartial(name))
        unlessDiskFails(() => fs.rmSync(join(place, name), { force: true }));
    }
  }
  removeDatabase(stagedPath(folder));
}

/** Deletes all that is a player's from a folder that also holds the computer's things. */
export function deleteData(folder: string): void {
  sweep(folder);
  removeDatabase(databasePath(folder));
  // With whatever SQLite has left beside them.
  for (const name of namesIn(backupPath(folder)).filter((each) => /^(daily|before)-/.test(each)))
    fs.rmSync(backupPath(folder, name), { force: true });
  fs.rmSync(damagedPath(folder), { recursive: true, force: true });
}

/**
 * A database switches to WAL under a rollback journal. If a kill has left that behind, no reader can open the
 * database until a writer has played it back, which SQLite does at its first read.
 */
function rollBack(path: string): void {
  if (sizeOf(path) > 0 && fs.existsSync(`${path}-journal`)) closing(new Sqlite(path), versionOf);
}

export interface Opening {
  /** The database was made along with the folder, so it is never a first launch that finds none. */
  expected?: boolean;
  migrations?: typeof MIGRATIONS;
  /** Hears how far an upgrade has come, if one is needed. */
  onProgress?: (done: number) => void;
  /** Runs `upgradeDatabase` somewhere else than on this thread. */
  upgrade?: (old: Database) => Promise<void>;
}

/** Opens the folder's database, or makes it. It throws `RefusalError`, having lost nothing, if it should not. */
export async function openDatabase(
  folder: string,
  {
    expected,
    migrations = MIGRATIONS,
    onProgress,
    upgrade = () => upgradeDatabase(folder, onProgress, migrations),
  }: Opening = {},
): Promise<Database> {
  const path = databasePath(folder);
  for (const each of [folder, path].filter(fs.existsSync)) fs.accessSync(each, fs.constants.W_OK);
  rollBack(path);
  const fault = sizeOf(path) > 0 ? inspect(path, 'glance', migrations) : ({ code: 'not-found' } as const);
  if (fault?.code === 'not-found') {
    if (expected || hasBeenUsed(folder)) throw refusalError('damaged', 'database.missing');
  } else if (fault) throw new RefusalError(fault.code === 'bad-file' ? { ...fault, code: 'damaged' } : fault);
  sweep(folder);
  if (fault) createDatabase(folder);

  const db = openForWriting(path);
  try {
    if (versionOf(db) < migrations.length) await upgrade(db);
    mendEssentials(db);
    ensureSittings(db);
    ensureMemory(db);
    loadTable(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * Start-up adds up the ledger, so one entry that SQLite cannot make out would cost the whole database. The books
 * no longer balance without it, which has the running app mend the rest. False if this is not what is wrong.
 */
function setUnreadableEntriesAside(path: string): boolean {
  // SQLite deletes the log of an empty database, even to read it.
  if (sizeOf(path) === 0) return false;
  const unreadable = ifReadable(() =>
    withReader(path, (db) => (versionOf(db) === MIGRATIONS.length ? unreadableIn(db, 'ledger') : null)),
  );
  if (!unreadable?.length) return false;
  const db = openForWriting(path);
  try {
    atomically(db, () => {
      salvageLedger(db, unreadable);
      mendPages(db);
    });
    return true;
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  } finally {
    db.close();
  }
}

/** As `openDatabase`, but one that is damaged beyond mending is set aside. */
export async function openOrRecover(folder: string, opening?: Opening): Promise<Database> {
  try {
    return await openDatabase(folder, opening);
  } catch (error) {
    if (refusalFor(error).code !== 'damaged') throw error;
    if (setUnreadableEntriesAside(databasePath(folder))) return openOrRecover(folder, opening);
    return startAfresh(folder, setAside(folder));
  }
}

/** A new player's database, with what `fill` adds. */
export function databaseInMemory(fill?: (db: Database) => void): Database {
  const db = new Sqlite(':memory:');
  migrate(db, MIGRATIONS);
  atomically(db, () => {
    loadTable(db);
    fill?.(db);
  });
  return db;
}

/** It takes its place only when whole, so that a kill leaves either all of it or what was there before. */
export function createDatabase(folder: string, fill?: (db: Database) => void): void {
  const bytes = closing(databaseInMemory(fill), (db) => db.serialize());
  try {
    fs.writeFileSync(stagedPath(folder), bytes, { mode: PRIVATE });
    takeStaged(folder);
  } finally {
    fs.rmSync(stagedPath(folder), { force: true });
  }
}

/**
 * Copies the database and its log as they are, and says where to: null if there are none.
 * Call it before closing, which would merge the two.
 */
export function setAside(folder: string): string | null {
  const files = filesOf(folder).filter(fs.existsSync);
  if (files.length === 0) return null;
  const aside = damagedPath(folder, stamp(Date.now()));
  try {
    makeFolder(aside);
    for (const path of files) {
      const copy = join(aside, basename(path));
      fs.copyFileSync(path, partialPath(copy));
      publish(partialPath(copy), copy);
    }
    return aside;
  } catch (error) {
    fs.rmSync(aside, { recursive: true, force: true });
    throw error;
  }
}

/** A new database in place of one set aside, noting the offer of a backup until the player answers it. */
export function startAfresh(folder: string, setAsideIn: string | null): Promise<Database> {
  const pending = { setAsideIn, backup: newestGoodBackup(folder) };
  createDatabase(folder, (db) => updatePreference(db, 'recovery', { pending }));
  return openDatabase(folder);
}

/** Puts the staged database in the place of the folder's own, once every connection is closed. */
export function takeStaged(folder: string): void {
  // These go first, so that a kill never leaves them beside another database.
  for (const suffix of COMPANIONS) fs.rmSync(databasePath(folder) + suffix, { force: true });
  publish(stagedPath(folder), databasePath(folder));
}

/** Changes when the database or its log is deleted or replaced, though an open connection notices neither. */
export const identityOf = (folder: string): string =>
  filesOf(folder)
    .map((path) => fs.statSync(path, { bigint: true, throwIfNoEntry: false })?.ino)
    .join();
