import fs from 'node:fs';
import { databasePath } from '../../electron/store/backup/backups';
import { refusalFor } from '../../electron/refusals/errors';
import { Household } from '../../electron/store/household/household';
import { restore, stageRestore } from '../../electron/store/household/restoring';
import { dump } from '../support/books';
import { freshDatabase } from '../support/database';
import { playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';

export const DAY = 86_400_000;
export const A_WIN = { cards: 'Ts Td 9h 8c', actions: ['stand'] };
export const refusalOf = (promise) => promise.then(() => null, refusalFor);

/** Stages a restore for the first player, and gives where their data was set aside, if it was. */
export async function stage(folder, file, mend = () => undefined) {
  const household = new Household(folder);
  return (await restore(household, household.last, file, (...given) => stageRestore(...given, mend))).aside;
}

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
