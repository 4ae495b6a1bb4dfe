import fs from 'node:fs';
import { basename } from 'node:path';
import type { KioskSettings } from '@shared/player/settings';
import { backUp, type Check, copyDatabase } from '../backup/backups';
import { callsForMend } from '../base/checks';
import { ensureMemory } from '../history/remembering';
import { atomically, type Database, withReader } from '../base/connection';
import { setAside, stagedPath } from './data-folder';
import { refusalFor, RefusalError, refusalError } from '../../refusals/errors';
import { ensureSittings } from '../history/gathering';
import { essentialsAreSound, inspect } from '../repair/inspection';
import { migrate, MIGRATIONS } from '../schema/migrations';
import { readPreference, type StoredPin, updatePreference, type WindowPlace } from '../state/preferences';
import { PRIVATE } from '../base/whole-file';

/** What belongs to this computer, and not to the player's data: a restore leaves it alone. */
export interface Local {
  pin: StoredPin;
  window: WindowPlace;
  kiosk: Pick<KioskSettings, 'screen' | 'atLogin'>;
}

export function readLocal(db: Database): Local {
  const { screen, atLogin } = readPreference(db, 'kiosk');
  return { pin: readPreference(db, 'pin'), window: readPreference(db, 'window'), kiosk: { screen, atLogin } };
}

const badBackup = (path: string): RefusalError =>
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

/**
 * The slow half of a restore: checks and copies the backup, then keeps what it is going to replace.
 * Gives where that was set aside, if it was too damaged to become a backup.
 */
export async function stageRestore(
  folder: string,
  backup: string,
  local: Local,
  mendHistory: Check,
): Promise<string | null> {
  checkBackup(backup);
  await copyDatabase(
    backup,
    stagedPath(folder),
    (copy) => {
      migrate(copy, MIGRATIONS);
      ensureSittings(copy);
      ensureMemory(copy);
      mendHistory(copy);
      atomically(copy, () => {
        for (const name of ['pin', 'window', 'kiosk'] as const) updatePreference(copy, name, local[name]);
        updatePreference(copy, 'recovery', { pending: null });
      });
    },
    PRIVATE,
  ).catch((error) => {
    // Or it would be taken for damage to the live database.
    throw callsForMend(error) ? badBackup(backup) : error;
  });
  try {
    return await keepReplaced(folder);
  } catch (error) {
    fs.rmSync(stagedPath(folder), { force: true });
    throw error;
  }
}

async function keepReplaced(folder: string): Promise<string | null> {
  try {
    await backUp(folder, 'before-restore');
    return null;
  } catch (error) {
    if (!['damaged', 'bad-file'].includes(refusalFor(error).code)) throw error;
    return setAside(folder);
  }
}
