import { basename } from 'node:path';
import type { ImportSummary } from '@shared/history';
import type { Database } from '../../store/connection';
import { recordImport } from '../../store/imports';
import { insertRound } from '../../store/rounds';
import { readLines } from './lines';
import { parseRound } from './parse';
import { badLine } from './refusals';

/** The summary is one line, whatever the file holds. */
const MOST_IGNORED = 10;
const shortened = (name: string): string => name.replace(/\p{C}/gu, ' ').slice(0, 40).toWellFormed();

/** All of the file or none of it. `onProgress` cancels by throwing. */
export function importHistory(db: Database, path: string, onProgress: (done: number) => void): ImportSummary {
  const summary = { imported: 0, skipped: 0 };
  const ignored = new Set<string>();
  recordImport(db, basename(path), (source) => {
    for (const [number, line] of readLines(path, onProgress)) {
      const parsed = parseRound(line);
      if (!parsed.ok) throw badLine(number, parsed.why);
      for (const name of parsed.value.ignoredRules)
        if (ignored.size < MOST_IGNORED) ignored.add(shortened(name));
      summary[insertRound(db, parsed.value.record, parsed.value, source) ? 'imported' : 'skipped']++;
    }
    return summary.imported;
  });
  return { ...summary, ignoredRules: [...ignored] };
}
