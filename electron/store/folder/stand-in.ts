import { databasePath } from '../backup/backups';
import { type Database, withLoneReader, withReader } from '../base/connection';
import { databaseInMemory } from './data-folder';
import { readPreference, updatePreference } from '../state/preferences';
import { sizeOf } from '../base/whole-file';
import { ifReadable } from '../base/checks';

/** Reads a database that is not open and may be damaged. It needs no room on the disk, and gives null if it fails. */
export function peek<T>(folder: string, read: (db: Database) => T): T | null {
  const path = databasePath(folder);
  return ifReadable(() => {
    // Any reader would delete the log of an empty one.
    if (sizeOf(path) === 0) return null;
    // A lone reader would merge the log into a database that may be damaged.
    return (sizeOf(`${path}-wal`) > 0 ? withReader : withLoneReader)(path, read);
  });
}

/** For a kiosk where no player's data can be opened: a database in memory that has their language, and takes no writes. */
export function standInFor(folder: string): Database {
  const settings = peek(folder, (db) => readPreference(db, 'settings'));
  const standIn = databaseInMemory((db) => updatePreference(db, 'settings', settings ?? {}));
  standIn.pragma('query_only = ON');
  return standIn;
}
