import fs from 'node:fs';
import { basename, join } from 'node:path';
import {
  backUp,
  backupNames,
  backupPath,
  damagedPath,
  databasePath,
  newestGoodBackup,
  stamp,
} from './backups';
import { ensureChoices } from './choices';
import { ensureSittings } from './gathering';
import { mendTable } from './table';
import { atomically, type Database, openForWriting, withReader } from './connection';
import { refusalFor, Refused, refused } from '../refusals/refused';
import { inspect } from './inspection';
import { migrate, MIGRATIONS, versionOf } from './migrations';
import {
  applyKioskSetup,
  keepSpare,
  type KioskSetup,
  mendPreferences,
  readKioskSetup,
  readSpare,
  sparePath,
  updatePreference,
} from './preferences';
import { mendRuleSets } from './rule-sets';
import { isPartial, partialPath, publish } from './whole-file';

/** The log goes before the database, so that a crash part-way never leaves it beside another one. */
const filesOf = (folder: string): string[] =>
  ['-shm', '-wal', ''].map((suffix) => databasePath(folder) + suffix);

/** Where the next database waits until the open one is closed. */
export const stagedPath = (folder: string): string => join(folder, 'restoring.sqlite');

const sizeOf = (path: string): number => fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;

export const hasBeenUsed = (folder: string): boolean =>
  sizeOf(`${databasePath(folder)}-wal`) > 0 ||
  fs.existsSync(sparePath(folder)) ||
  backupNames(folder).length > 0;

/** What a killed backup or restore leaves. The caller holds the folder's lock, so none is in use. */
function sweep(folder: string): void {
  const ours = /^(restoring\.sqlite|kiosk\.json|guests\.jsonl|(daily|before)-)/;
  for (const place of [folder, backupPath(folder)]) {
    if (!fs.statSync(place, { throwIfNoEntry: false })?.isDirectory()) continue;
    for (const name of fs.readdirSync(place)) {
      if (ours.test(name) && isPartial(name)) fs.rmSync(join(place, name), { force: true });
    }
  }
  fs.rmSync(stagedPath(folder), { force: true });
}

export function mendEssentials(db: Database): void {
  atomically(db, () => {
    mendPreferences(db);
    mendRuleSets(db);
    mendTable(db);
  });
}

/** Opens the folder's database, or makes it. It throws `Refused`, having lost nothing, if it should not. */
export async function openDatabase(
  folder: string,
  migrations: readonly string[] = MIGRATIONS,
): Promise<Database> {
  const path = databasePath(folder);
  for (const each of [folder, path].filter(fs.existsSync)) fs.accessSync(each, fs.constants.W_OK);
  const fault = sizeOf(path) > 0 ? inspect(path, 'glance', migrations) : ({ code: 'not-found' } as const);
  if (fault?.code === 'not-found') {
    if (hasBeenUsed(folder)) throw refused('damaged', 'database.missing');
  } else if (fault) throw new Refused(fault.code === 'bad-file' ? { ...fault, code: 'damaged' } : fault);
  sweep(folder);

  const db = openForWriting(path);
  try {
    if (versionOf(db) > 0 && versionOf(db) < migrations.length) await backUp(folder, 'before-migration');
    migrate(db, migrations);
    mendEssentials(db);
    ensureSittings(db);
    ensureChoices(db);
    keepSpare(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** As `openDatabase`, but a damaged one is set aside. */
export async function openOrRecover(folder: string): Promise<Database> {
  try {
    return await openDatabase(folder);
  } catch (error) {
    if (refusalFor(error).code !== 'damaged') throw error;
    return startAfresh(folder, setAside(folder));
  }
}

/**
 * Copies the database and its log as they are, and says where to: null if there are none.
 * Call it before closing, which would merge the two.
 */
export function setAside(folder: string): string | null {
  const files = filesOf(folder).slice(1).filter(fs.existsSync);
  if (files.length === 0) return null;
  const aside = damagedPath(folder, stamp(Date.now()));
  try {
    fs.mkdirSync(aside, { recursive: true });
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
  const kioskSetup =
    readSpare(folder) ??
    kioskSetupIn(databasePath(folder)) ??
    (pending.backup && kioskSetupIn(backupPath(folder, pending.backup.name)));

  // Made beside the old one, so that a crash at any point still ends in the offer.
  fs.rmSync(stagedPath(folder), { force: true });
  const db = openForWriting(stagedPath(folder));
  try {
    migrate(db, MIGRATIONS);
    atomically(db, () => {
      updatePreference(db, 'recovery', { pending });
      applyKioskSetup(db, kioskSetup ?? {});
    });
  } finally {
    db.close();
  }
  takeStaged(folder);
  return openDatabase(folder);
}

function kioskSetupIn(path: string): KioskSetup | null {
  try {
    return withReader(path, readKioskSetup);
  } catch {
    return null;
  }
}

/** Puts the staged database in the place of the folder's own, once every connection is closed. */
export function takeStaged(folder: string): void {
  for (const path of filesOf(folder).slice(0, -1)) fs.rmSync(path, { force: true });
  publish(stagedPath(folder), databasePath(folder));
}

/** Changes when the database or its log is deleted or replaced, though an open connection notices neither. */
export const identityOf = (folder: string): string =>
  filesOf(folder)
    .slice(1)
    .map((path) => fs.statSync(path, { bigint: true, throwIfNoEntry: false })?.ino)
    .join();
