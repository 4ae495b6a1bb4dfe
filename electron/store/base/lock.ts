import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { refusalError } from '../../refusals/errors';
import { PRIVATE } from './whole-file';

/** The one way to make the data folder or a folder in it, so that it is its owner's alone. */
export function makeFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
}

/**
 * Claims a data folder until the returned function is called. The system drops the claim
 * when the process dies, so a crash leaves nothing to clean up.
 */
export function lockFolder(folder: string): () => void {
  makeFolder(folder);
  const path = join(folder, 'blackjack.lock');
  // Nothing is ever written to it, so whatever it holds is junk that SQLite would refuse.
  if (statSync(path, { throwIfNoEntry: false })?.size !== 0) writeFileSync(path, '', { mode: PRIVATE });
  const lock = new Sqlite(path, { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') {
      throw refusalError('busy', 'storage.locked');
    }
    throw error;
  }
  return () => lock.close();
}
