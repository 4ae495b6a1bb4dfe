import fs from 'node:fs';
import { backUp, backupName, backupPath, databasePath } from '../backup/backups';
import { ensureMemory } from '../history/remembering';
import { openForWriting } from '../base/connection';
import { ensureSittings } from '../history/gathering';
import { migrate, versionOf } from '../schema/migrate';
import { MIGRATIONS } from '../schema/migrations';
import { wipeRemnants } from '../base/remnants';

/** About how far an upgrade has come when each of its later stages begins and ends. */
const STAGES = { migrating: [0.25, 0.75], remembering: [0.75, 1] };

/** Backs up the database of an earlier version, and brings it up to this one. */
export async function upgradeDatabase(
  folder: string,
  onProgress: (done: number) => void = () => undefined,
  migrations = MIGRATIONS,
): Promise<void> {
  const within =
    ([from, to]: number[]) =>
    (done: number): void =>
      onProgress(from + done * (to - from));
  onProgress(0);
  const now = Date.now();
  await backUp(folder, 'before-migration', now);
  const db = openForWriting(databasePath(folder));
  const oldVersion = versionOf(db);
  try {
    onProgress(STAGES.migrating[0]);
    // Earlier versions left deleted text behind. This goes first, so that a kill cannot skip it.
    wipeRemnants(db);
    migrate(db, migrations, within(STAGES.migrating));
    ensureSittings(db);
    ensureMemory(db, within(STAGES.remembering));
    // The log has grown to the size of the history.
    db.pragma('wal_checkpoint(TRUNCATE)');
    onProgress(1);
  } catch (error) {
    // Nothing has changed, and each try would otherwise take more of the room that the next one needs.
    if (versionOf(db) === oldVersion) fs.rmSync(backupPath(folder, backupName('before-migration', now)));
    throw error;
  } finally {
    db.close();
  }
}
