import { workerData } from 'node:worker_threads';
import { atomically, type Database, openForSearching } from '../store/base/connection';
import { serve } from '../threads/serve';
import { QUERIES } from './queries';

type Queries = typeof QUERIES;

export type ReaderApi = {
  [Name in keyof Queries]: (request: Parameters<Queries[Name]>[1]) => ReturnType<Queries[Name]>;
};

let db: Database | undefined;

/** A query that sees the history as it stood when it began. */
const query =
  (read: (db: Database, request: never) => unknown) =>
  (request: never): unknown => {
    const connection = (db ??= openForSearching(workerData as string));
    return atomically(connection, () => read(connection, request));
  };

serve(Object.fromEntries(Object.entries(QUERIES).map(([name, read]) => [name, query(read)])));
