import { backupNames, databasePath } from '../backup/backups';
import { type Database, withLoneReader, withReader } from '../base/connection';
import { databaseInMemory, kioskSetupInBackup } from './data-folder';
import {
  applyKioskSetup,
  preferencesAreSound,
  readKioskSpare,
  readPreference,
  readSpare,
  updatePreference,
} from '../state/preferences';
import { sizeOf } from '../base/whole-file';
import { ifReadable } from '../base/checks';

/**
 * For a kiosk whose data cannot be opened: its PIN and settings, in a database that is in memory and takes no
 * writes. Making it needs no room on the disk.
 */
export function standInFor(folder: string): Database {
  const path = databasePath(folder);
  // A lone reader would merge the log into a database that may be damaged.
  const read = sizeOf(`${path}-wal`) > 0 ? withReader : withLoneReader;
  // Any reader would delete the log of an empty one.
  const stored =
    sizeOf(path) === 0
      ? null
      : ifReadable(() =>
          read(path, (db) =>
            preferencesAreSound(db)
              ? { ...readKioskSpare(db), settings: readPreference(db, 'settings') }
              : null,
          ),
        );
  const kioskSetup =
    stored ?? readSpare(folder) ?? ifReadable(() => kioskSetupInBackup(folder, backupNames(folder).at(0)));
  const standIn = databaseInMemory((db) => {
    updatePreference(db, 'settings', stored?.settings ?? {});
    applyKioskSetup(db, kioskSetup ?? {});
  });
  standIn.pragma('query_only = ON');
  return standIn;
}
