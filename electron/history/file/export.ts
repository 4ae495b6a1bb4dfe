import fs from 'node:fs';
import type { CsvForm, Filter } from '@shared/player/history';
import { atomically, type Database } from '../../store/base/connection';
import { readRound } from '../../store/history/round-rows';
import { countRounds, eachRoundInFileOrder } from '../../store/history/search';
import { publish, startPartial } from '../../store/base/whole-file';
import { csvHeader, csvRows } from './csv';
import { jsonLine } from './jsonl';

const ROUNDS_PER_WRITE = 200;

export interface ExportForm {
  format: 'jsonl' | 'csv';
  csvForm?: CsvForm;
}

/** Writes the matching rounds, and says how many. The file appears whole or not at all. */
export function exportHistory(
  db: Database,
  filter: Filter,
  path: string,
  { format, csvForm = 'comma' }: ExportForm,
  onProgress: (done: number) => void,
): number {
  const partial = startPartial(path);
  try {
    fs.writeFileSync(partial, format === 'csv' ? csvHeader(csvForm) : '');
    const rounds = atomically(db, () => {
      const total = countRounds(db, filter);
      let written = 0;
      let pending = '';
      for (const seq of eachRoundInFileOrder(db, filter)) {
        const stored = readRound(db, seq);
        pending += format === 'csv' ? csvRows(stored, csvForm) : jsonLine(stored);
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
