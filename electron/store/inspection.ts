import { refuse, type Refusal } from '@shared/result';
import { type Database, withReader } from './connection';
import { DAMAGED, refusalFor } from './errors';
import { APPLICATION_ID, MIGRATIONS, versionOf } from './migrations';

/**
 * What is wrong with a database, if anything. It only reads, since opening a damaged file for
 * writing rewrites it. `glance` reads what start-up needs; `thorough` reads every page.
 */
export function inspect(
  path: string,
  depth: 'glance' | 'thorough',
  latest = MIGRATIONS.length,
): Refusal | null {
  try {
    return withReader(path, (db) => faultIn(db, depth, latest));
  } catch (error) {
    // A row that is no longer JSON, or a schema that no longer has our tables.
    if (error instanceof SyntaxError || (error as { code?: string }).code === 'SQLITE_ERROR') return DAMAGED;
    return refusalFor(error);
  }
}

function faultIn(db: Database, depth: 'glance' | 'thorough', latest: number): Refusal | null {
  if (versionOf(db) === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined) {
    return refuse('not-found', 'The database is empty.');
  }
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    return refuse('bad-file', 'The database belongs to another program.');
  }
  if (versionOf(db) > latest) {
    return refuse(
      'newer-version',
      'The data was saved by a newer version of European Blackjack. It has been left untouched: install the newer version to open it.',
    );
  }
  const documents = db.prepare<[], string>(
    'SELECT json FROM table_state UNION ALL SELECT json FROM preferences',
  );
  for (const json of documents.pluck().all()) JSON.parse(json);
  return depth === 'thorough' && db.pragma('integrity_check(1)', { simple: true }) !== 'ok' ? DAMAGED : null;
}
