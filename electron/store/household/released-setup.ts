// Until there were players, the computer's things lay in the one database, with a spare copy in kiosk.json.
import { backupNames, backupPath } from '../backup/backups';
import { ifReadable } from '../base/checks';
import { type Database, sql, withReader } from '../base/connection';
import { peek } from '../folder/stand-in';
import type { Preferences } from '../state/preference-shapes';
import { storedFields } from '../state/preferences';

type ReleasedSetup = { [Name in 'pin' | 'kiosk' | 'window']: Partial<Preferences[Name]> };

const setupIn = (db: Database): ReleasedSetup => ({
  pin: storedFields(db, 'pin'),
  kiosk: storedFields(db, 'kiosk'),
  window: storedFields(db, 'window'),
});

export const setupInDatabase = (folder: string): ReleasedSetup | null => peek(folder, setupIn);

/** The newest that can be read. */
export const setupInBackups = (folder: string): ReleasedSetup | undefined =>
  backupNames(folder)
    .values()
    .map(({ name }) => ifReadable(() => withReader(backupPath(folder, name), setupIn)))
    .find((setup) => setup !== null);

export function dropSetup(db: Database): void {
  sql(db, "DELETE FROM preferences WHERE name IN ('pin', 'kiosk', 'window')").run();
}
