import fs from 'node:fs';
import { basename, join } from 'node:path';
import type { KioskSettings } from '@shared/settings';
import {
  backUp,
  backupPath,
  copyDatabase,
  databasePath,
  listBackups,
  newestGoodBackup,
  stamp,
} from './backups';
import { atomically, type Database, openForWriting, withReader } from './connection';
import { Refused, refusalFor } from './errors';
import { inspect } from './inspection';
import { migrate, MIGRATIONS, versionOf } from './migrations';
import { readPreference, type StoredPin, updatePreference } from './preferences';
import { partialPath, publish } from './whole-file';

/** The log goes before the database, so that a crash part-way never leaves it beside another one. */
const filesOf = (folder: string): string[] =>
  ['-shm', '-wal', ''].map((suffix) => databasePath(folder) + suffix);
const sizeOf = (path: string): number => fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;
const stagedPath = (folder: string): string => join(folder, 'restoring.sqlite');

/** Opens the folder's database, or makes it. It throws `Refused`, having touched nothing, if it should not. */
export async function openDatabase(
  folder: string,
  migrations: readonly string[] = MIGRATIONS,
): Promise<Database> {
  const path = databasePath(folder);
  for (const each of [folder, path].filter(fs.existsSync)) fs.accessSync(each, fs.constants.W_OK);
  if (sizeOf(path) > 0) {
    const fault = inspect(path, 'glance', migrations.length);
    if (fault?.code === 'bad-file') throw new Refused('damaged', fault.message);
    if (fault && fault.code !== 'not-found') throw new Refused(fault.code, fault.message);
  } else if (sizeOf(`${path}-wal`) > 0 || (fs.existsSync(path) && listBackups(folder).length > 0)) {
    throw new Refused('damaged', 'The database has lost its contents.');
  }

  const db = openForWriting(path);
  try {
    if (versionOf(db) > 0 && versionOf(db) < migrations.length) await backUp(folder, 'before-migration');
    migrate(db, migrations);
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

/** Copies the database and its log as they are. Call it before closing, which would merge the two. */
export function setAside(folder: string): string {
  const aside = join(folder, 'damaged', stamp(Date.now()));
  fs.mkdirSync(aside, { recursive: true });
  for (const path of filesOf(folder).slice(1).filter(fs.existsSync)) {
    const copy = join(aside, basename(path));
    fs.copyFileSync(path, partialPath(copy));
    publish(partialPath(copy), copy);
  }
  return aside;
}

/** A new database in place of one set aside, noting the offer of a backup until the player answers it. */
export async function startAfresh(folder: string, setAsideIn: string): Promise<Database> {
  const pending = { setAsideIn, backup: newestGoodBackup(folder) };
  const sources = [
    databasePath(folder),
    ...(pending.backup ? [backupPath(folder, pending.backup.name)] : []),
  ];
  const [{ pin, kiosk } = { pin: {}, kiosk: {} }] = sources.flatMap(salvageKioskSetup);
  for (const path of filesOf(folder)) fs.rmSync(path, { force: true });
  const db = await openDatabase(folder);
  atomically(db, () => {
    updatePreference(db, 'recovery', { pending });
    updatePreference(db, 'pin', pin);
    updatePreference(db, 'kiosk', kiosk);
  });
  return db;
}

/** A kiosk goes on running with nobody there to restore it, and must not do so unlocked. */
function salvageKioskSetup(path: string): { pin: StoredPin; kiosk: KioskSettings }[] {
  try {
    return [
      withReader(path, (db) => ({ pin: readPreference(db, 'pin'), kiosk: readPreference(db, 'kiosk') })),
    ];
  } catch {
    return [];
  }
}

/** The slow half of a restore: checks and copies the backup, then keeps what it is going to replace. */
export async function stageRestore(folder: string, backup: string): Promise<void> {
  fs.accessSync(backup, fs.constants.R_OK);
  const fault = inspect(backup, 'thorough');
  if (fault?.code === 'newer-version' || fault?.code === 'storage')
    throw new Refused(fault.code, fault.message);
  if (fault) {
    throw new Refused(
      'bad-file',
      `${basename(backup)} is damaged, or is not a backup of European Blackjack. Nothing was changed.`,
    );
  }
  await copyDatabase(backup, stagedPath(folder));
  await backUp(folder, 'before-restore');
}

/** The quick half, once every connection is closed. */
export function completeRestore(folder: string): void {
  for (const path of filesOf(folder).slice(0, -1)) fs.rmSync(path, { force: true });
  fs.renameSync(stagedPath(folder), databasePath(folder));
}
