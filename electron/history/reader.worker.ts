import { workerData } from 'node:worker_threads';
import { atomically, type Database, openForSearching } from '../store/connection';
import { readLeaks } from '../store/leaks';
import { countRounds } from '../store/search';
import { playedTables } from '../store/totals';
import { serve } from '../threads/serve';
import { readPage, readReplay } from './list';
import { readStatistics } from './statistics';

let db: Database | undefined;

/** A query that sees the history as it stood when it began. */
const query =
  <Request, Reply>(read: (db: Database, request: Request) => Reply) =>
  (request: Request): Reply => {
    const connection = (db ??= openForSearching(workerData as string));
    return atomically(connection, () => read(connection, request));
  };

const api = {
  page: query(readPage),
  count: query(countRounds),
  replay: query(readReplay),
  tables: query(playedTables),
  statistics: query(readStatistics),
  leaks: query(readLeaks),
};

export type ReaderApi = typeof api;

serve(api);
