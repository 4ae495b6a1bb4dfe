import fs from 'node:fs';
import { basename } from 'node:path';
import { backUp, type Check, copyDatabase, databasePath } from '../backup/backups';
import { callsForMend } from '../base/checks';
import { ensureMemory } from '../history/remembering';
import { type Database, withReader } from '../base/connection';
import { setAside, stagedPath } from './data-folder';
import { refusalFor, RefusalError, refusalError } from '../../refusals/errors';
import { ensureSittings } from '../history/gathering';
import { essentialsAreSound, inspect, mendEssentials } from '../repair/inspection';
import { migrate } from '../schema/migrate';
import { MIGRATIONS } from '../schema/migrations';
import { updatePreference } from '../state/preferences';
import { PRIVATE, sizeOf } from '../base/whole-file';

export const badBackup = (path: string): RefusalError =>
  refusalError('bad-file', 'database.badBackup', { name: basename(path) });

function checkBackup(path: string): void {
  fs.accessSync(path, fs.constants.R_OK);
  // SQLite would wait for ever on a pipe.
  const fault = fs.statSync(path).isFile() ? inspect(path, 'thorough') : ({ code: 'bad-file' } as const);
  if (fault?.code === 'newer-version' || fault?.code === 'storage') throw new RefusalError(fault);
  if (fault || !withReader(path, essentialsAreSound)) {
    throw badBackup(path);
  }
}

/** Brings a copy up to this version, and has it checked. */
export function readied(copy: Database, mendHistory: Check): void {
  migrate(copy, MIGRATIONS);
  ensureSittings(copy);
  ensureMemory(copy);
  mendEssentials(copy);
  mendHistory(copy);
  updatePreference(copy, 'recovery', { pending: null });
}

/** Checks a backup, and copies it to where it waits to take the place of the folder's database. */
export async function stageBackup(folder: string, backup: string, mendHistory: Check): Promise<void> {
  checkBackup(backup);
  await copyDatabase(backup, stagedPath(folder), (copy) => readied(copy, mendHistory), PRIVATE).catch(
    (error) => {
      // Or it would be taken for damage to the live database.
      throw callsForMend(error) ? badBackup(backup) : error;
    },
  );
}

/** Gives where the database was set aside, if it was too damaged to become a backup. */
export async function keepReplaced(folder: string): Promise<string | null> {
  const path = databasePath(folder);
  // Another player's may be missing, or one that would not open.
  if (sizeOf(path) === 0 || inspect(path, 'glance')) return setAside(folder);
  try {
    await backUp(folder, 'before-restore');
    return null;
  } catch (error) {
    if (!['damaged', 'bad-file'].includes(refusalFor(error).code)) throw error;
    return setAside(folder);
  }
}
