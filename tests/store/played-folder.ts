import fs from 'node:fs';
import { databasePath } from '../../electron/store/backup/backups';
import { refusalFor } from '../../electron/refusals/errors';
import { readLocal, stageRestore } from '../../electron/store/folder/restore';
import { dump } from '../support/books';
import { freshDatabase } from '../support/database';
import { playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';

export const DAY = 86_400_000;
export const A_WIN = { cards: 'Ts Td 9h 8c', actions: ['stand'] };
export const refusalOf = (promise) => promise.then(() => null, refusalFor);
export const stage = (db, folder, file) => stageRestore(folder, file, readLocal(db), () => undefined);
export function scribble(path, offset, length = 4096) {
  const file = fs.openSync(path, 'r+');
  fs.writeSync(file, Buffer.alloc(length, 0x5a), 0, length, offset);
  fs.closeSync(file);
}

export async function playedFolder() {
  const { db, folder } = await freshDatabase();
  storeRounds(db, someRounds(300));
  playStacked(db, A_WIN);
  return { db, folder, path: databasePath(folder), contents: dump(db) };
}
