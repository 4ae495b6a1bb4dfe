import fs from 'node:fs';
import { refuse, type Refusal } from '@shared/ipc/result';
import Sqlite from 'better-sqlite3';
import { fundsAtTheTable, mendTable } from '../state/table';
import { fundsByTheBooks } from '../history/books';
import { ifSound } from '../base/checks';
import { atomically, closing, type Database, withReader } from '../base/connection';
import { codeOf, damage, DAMAGED, refusalFor } from '../../refusals/errors';
import { migrate, versionOf } from '../schema/migrate';
import { APPLICATION_ID, MIGRATIONS } from '../schema/migrations';
import { mendPreferences, preferencesAreSound } from '../state/preferences';
import { mendRuleSets, ruleSetsAreSound } from '../history/rule-sets';

/**
 * What is wrong with a database as a file, if anything. It only reads, since opening a damaged file
 * for writing rewrites it. `glance` reads what start-up needs; `thorough` reads every page.
 */
export function inspect(path: string, depth: 'glance' | 'thorough', migrations = MIGRATIONS): Refusal | null {
  try {
    if (claimsAFutureFormat(path)) return DAMAGED;
    return withReader(path, (db) => faultIn(db, depth, migrations));
  } catch (error) {
    // What SQLite says of a header or a schema that it cannot make out.
    return codeOf(error) === 'SQLITE_ERROR' ? DAMAGED : refusalFor(error);
  }
}

/** With a write version over 2 in its header, SQLite reads a file as if all were well, and refuses every write. */
function claimsAFutureFormat(path: string): boolean {
  const file = fs.openSync(path, 'r');
  try {
    const version = Buffer.alloc(1);
    fs.readSync(file, version, 0, 1, 18);
    return version[0] > 2;
  } finally {
    fs.closeSync(file);
  }
}

export const pagesAreSound = (db: Database): boolean =>
  db.pragma('integrity_check(1)', { simple: true }) === 'ok';

/** A bit flipped in a row leaves its indexes at odds with it. Making them again mends that; nothing mends worse. */
export function mendPages(db: Database): void {
  if (pagesAreSound(db)) return;
  atomically(db, () => {
    try {
      db.exec('REINDEX');
    } catch (error) {
      if (!/^SQLITE_CONSTRAINT/.test(codeOf(error))) throw error;
    }
    if (!pagesAreSound(db)) throw damage();
  });
}

export const booksBalance = (db: Database): boolean =>
  ifSound(() => fundsAtTheTable(db)) === fundsByTheBooks(db);

/** What the app cannot start without, in a database of any version. */
export const essentialsAreSound = (db: Database): boolean =>
  preferencesAreSound(db) && ruleSetsAreSound(db) && booksBalance(db);

const definitions = (db: Database): unknown[] => db.prepare('SELECT sql FROM sqlite_schema').pluck().all();

const hasOurSchema = (db: Database, migrations: typeof MIGRATIONS): boolean =>
  closing(new Sqlite(':memory:'), (model) => {
    migrate(model, migrations.slice(0, versionOf(db)));
    const found = definitions(db);
    return versionOf(db) > 0 && definitions(model).every((definition) => found.includes(definition));
  });

function faultIn(db: Database, depth: 'glance' | 'thorough', migrations: typeof MIGRATIONS): Refusal | null {
  if (versionOf(db) === 0 && definitions(db).length === 0) return refuse('not-found', 'database.empty');
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    return refuse('bad-file', 'database.foreign');
  }
  if (versionOf(db) > migrations.length) {
    return refuse('newer-version', 'database.newer');
  }
  if (!hasOurSchema(db, migrations)) return DAMAGED;
  // Only to have SQLite read those pages now. What they hold is mended once the file is open.
  essentialsAreSound(db);
  return depth === 'thorough' && !pagesAreSound(db) ? DAMAGED : null;
}

export function mendEssentials(db: Database): void {
  atomically(db, () => {
    mendPreferences(db);
    mendRuleSets(db);
    mendTable(db);
  });
}
