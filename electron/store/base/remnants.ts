import { codeOf } from '../../refusals/errors';
import type { Database } from './connection';

/** Deleting overwrites a row, but not what is left of it in the log, or in a page that it was once moved from. */
export function wipeRemnants(db: Database): void {
  try {
    db.exec('VACUUM');
  } catch (error) {
    // Making room may be the very reason for deleting.
    if (codeOf(error) !== 'SQLITE_FULL') throw error;
  }
  db.pragma('wal_checkpoint(TRUNCATE)');
}

/** It waits for no reader, since the player is typing. Closing the database empties the log in any case. */
export function emptyLogIfIdle(db: Database): void {
  const patience = db.pragma('busy_timeout', { simple: true });
  db.pragma('busy_timeout = 0');
  try {
    db.pragma('wal_checkpoint(TRUNCATE)');
  } finally {
    db.pragma(`busy_timeout = ${patience}`);
  }
}
