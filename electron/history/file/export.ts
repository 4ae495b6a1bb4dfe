import fs from 'node:fs';
import { extname } from 'node:path';
import type { Filter } from '@shared/history';
import { expectOk } from '@shared/result';
import { foldRound } from '../../engine/round';
import { atomically, type Database } from '../../store/connection';
import { Refused } from '../../store/errors';
import { readRound } from '../../store/rounds';
import { countRounds, eachRoundInFileOrder } from '../../store/search';
import { partialPath, publish } from '../../store/whole-file';
import { csvHeader, csvRows } from './csv';
import { jsonLine } from './jsonl';

const ROUNDS_PER_WRITE = 200;

export function formatOf(path: string): { header: string; write: typeof jsonLine } {
  const extension = extname(path).toLowerCase();
  if (extension === '.jsonl') return { header: '', write: jsonLine };
  if (extension === '.csv') return { header: csvHeader(), write: csvRows };
  throw new Refused('bad-file', 'The name of an export must end in .jsonl or .csv.');
}

/** Writes the matching rounds, and says how many. The file appears whole or not at all. */
export function exportHistory(
  db: Database,
  filter: Filter,
  path: string,
  onProgress: (done: number) => void,
): number {
  const { header, write } = formatOf(path);
  const partial = partialPath(path);
  try {
    fs.writeFileSync(partial, header);
    const rounds = atomically(db, () => {
      const total = countRounds(db, filter);
      let written = 0;
      let pending = '';
      for (const seq of eachRoundInFileOrder(db, filter)) {
        const stored = readRound(db, seq);
        pending += write(stored, expectOk(foldRound(stored, stored.actions)));
        if (++written % ROUNDS_PER_WRITE !== 0) continue;
        fs.appendFileSync(partial, pending);
        pending = '';
        onProgress(written / total);
      }
      fs.appendFileSync(partial, pending);
      return written;
    });
    publish(partial, path);
    return rounds;
  } finally {
    fs.rmSync(partial, { force: true });
  }
}
