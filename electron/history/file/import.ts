import { basename } from 'node:path';
import type { ImportSummary } from '@shared/history';
import type { Database } from '../../store/connection';
import { recordImport } from '../../store/imports';
import { insertRound } from '../../store/rounds';
import { badLine, readLines } from './lines';
import { parseRound } from './parse';

/** All of the file or none of it. `onProgress` cancels by throwing. */
export function importHistory(db: Database, path: string, onProgress: (done: number) => void): ImportSummary {
  const summary = { imported: 0, skipped: 0, ignoredRules: [] };
  recordImport(db, basename(path), (source) => {
    for (const [number, line] of readLines(path, onProgress)) {
      const parsed = parseRound(line);
      if (!parsed.ok) throw badLine(number, parsed.message);
      summary[insertRound(db, parsed.value.record, parsed.value, source) ? 'imported' : 'skipped']++;
    }
    return summary.imported;
  });
  return summary;
}
