import fs from 'node:fs';
import { join } from 'node:path';
import { exportHistory } from '../../electron/history/file/export';
import { importHistory } from '../../electron/history/file/import';
import { cases } from '../support/cases';
import { freshDatabase } from '../support/database';

export const quietly = () => undefined;
export const SAMPLE = cases('rounds.jsonl').slice(0, 25);
export const jsonl = (rounds) => rounds.map((round) => `${JSON.stringify(round)}\n`).join('');
export const CLEAN = jsonl(SAMPLE);

export async function history() {
  const { db, folder } = await freshDatabase();
  return {
    db,
    folder,
    read(contents, onProgress = quietly) {
      fs.writeFileSync(join(folder, 'in.jsonl'), contents);
      return importHistory(db, join(folder, 'in.jsonl'), onProgress);
    },
    write(name = 'out.jsonl', filter = {}, csvForm) {
      exportHistory(db, filter, join(folder, name), { format: name.split('.')[1], csvForm }, quietly);
      return fs.readFileSync(join(folder, name), 'utf8');
    },
  };
}

export async function throughDatabase(contents) {
  const { read, write } = await history();
  await read(contents);
  return write();
}
