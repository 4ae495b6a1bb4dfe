import Sqlite from 'better-sqlite3';

export type Database = Sqlite.Database;

export function openForWriting(path: string): Database {
  const db = new Sqlite(path, { timeout: 1000 });
  try {
    db.pragma('journal_mode = WAL');
    // Neither outlasts the connection, and a power cut needs both.
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    if (db.pragma('synchronous', { simple: true }) !== 2 || db.pragma('fullfsync', { simple: true }) !== 1) {
      throw new Error('SQLite did not accept fully synced writes');
    }
    // Or deleted text would stay in the file's free space, and go into every later backup.
    db.pragma('secure_delete = ON');
    // An import grows the log to its own size; this lets it shrink again.
    db.pragma(`journal_size_limit = ${8 << 20}`);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

const openForReading = (path: string): Database => new Sqlite(path, { readonly: true, fileMustExist: true });

/** With room to keep a filter's whole index in memory. The room is taken only as it is needed. */
export function openForSearching(path: string): Database {
  const db = openForReading(path);
  db.pragma('cache_size = -64000');
  return db;
}

/** Closes the database once `work` is over, be that at once or when its promise settles. */
export function closing<T>(db: Database, work: (db: Database) => T): T {
  let result: T | undefined;
  try {
    result = work(db);
    return result instanceof Promise ? (result.finally(() => db.close()) as T) : result;
  } finally {
    if (!(result instanceof Promise)) db.close();
  }
}

export const withReader = <T>(path: string, read: (db: Database) => T): T =>
  closing(openForReading(path), read);

/** Needs no room on the disk, where any other reader needs a file to share. It shuts the others out meanwhile. */
export const withLoneReader = <T>(path: string, read: (db: Database) => T): T =>
  closing(new Sqlite(path, { fileMustExist: true, timeout: 0 }), (db) => {
    db.pragma('locking_mode = EXCLUSIVE');
    return read(db);
  });

const statements = new WeakMap<Database, Map<string, Sqlite.Statement>>();

/** A statement, prepared once for each connection. */
export function sql<Row = unknown>(db: Database, source: string): Sqlite.Statement<unknown[], Row> {
  const prepared = statements.get(db) ?? new Map<string, Sqlite.Statement>();
  if (!prepared.has(source)) statements.set(db, prepared.set(source, db.prepare(source)));
  return prepared.get(source) as Sqlite.Statement<unknown[], Row>;
}

/** The first column of the first row. */
export const scalar = <Value>(db: Database, source: string, ...parameters: unknown[]): Value | undefined =>
  sql<Value>(db, source)
    .pluck()
    .get(...parameters);

/** All of `work` or none of it; for a reader, one unchanging view of the data. */
export const atomically = <T>(db: Database, work: () => T): T => db.transaction(work)();
