import { workerData } from 'node:worker_threads';
import type { Filter, ImportSummary } from '@shared/history';
import { backUp, copyDatabase, databasePath } from '../store/backups';
import { type Database, openForWriting, withReader } from '../store/connection';
import { stageRestore } from '../store/data-folder';
import { cancellation } from '../store/errors';
import { eraseHistory, removeImport } from '../store/imports';
import { serve } from '../threads/serve';
import { exportHistory } from './file/export';
import { importHistory } from './file/import';

/** Shared memory, because a busy thread reads no messages. */
export interface JobData {
  folder: string;
  /** Its one element is the job's progress, from 0 to 1. */
  done: Float64Array;
  /** Main sets its one element to 1. */
  cancelled: Int32Array;
}

const { folder, done, cancelled } = workerData as JobData;

function onProgress(share: number): void {
  done[0] = share;
  if (Atomics.load(cancelled, 0)) throw cancellation();
}

function writing<T>(write: (db: Database) => T): T {
  const db = openForWriting(databasePath(folder));
  try {
    return write(db);
  } finally {
    db.close();
  }
}

const api = {
  import: (path: string): ImportSummary => writing((db) => importHistory(db, path, onProgress)),
  export: (filter: Filter, path: string): number =>
    withReader(databasePath(folder), (db) => exportHistory(db, filter, path, onProgress)),
  removeImport: (id: number): void => writing((db) => removeImport(db, id)),
  erase: (): void => writing(eraseHistory),
  dailyBackup: (): Promise<void> => backUp(folder, 'daily'),
  saveBackup: (path: string): Promise<void> => copyDatabase(databasePath(folder), path),
  stageRestore: (path: string): Promise<void> => stageRestore(folder, path),
};

export type JobApi = typeof api;

serve(api);
