import fs from 'node:fs';
import { extname } from 'node:path';
import { say } from '@shared/messages/message';
import { sayDamage } from '@shared/messages/phrases';
import { inEnglish } from '../../refusals/english';
import { databasePath } from '../../store/backups';
import { readPreference } from '../../store/preferences';
import { loadTable } from '../../store/table';
import { callsForMend } from '../../store/checks';
import type { Database } from '../../store/connection';
import { hasBeenUsed, openDatabase } from '../../store/data-folder';
import { damage, refused } from '../../refusals/refused';
import { saveGrades, ungradedRounds } from '../../store/grades';
import { lockFolder } from '../../store/lock';
import { mendHistory } from '../../store/mending';
import { untoldDamage } from '../../store/set-aside';
import { countUngraded } from '../../store/totals';
import { gradeRound, recallGrades } from '../../grading/grade';
import { exportHistory, type ExportForm } from './export';
import { importHistory } from './import';

const rounds = (count: number): string => `${count} ${count === 1 ? 'round' : 'rounds'}`;

/** Only for a person watching: a script gets the summary alone. */
const progress =
  (label: string) =>
  (done: number): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${label} ${Math.floor(done * 100)}%`);
  };

/** Import or export with no app running. Gives the one-line summary. */
export async function transferHistory(
  direction: 'import' | 'export',
  file: string,
  folder: string,
): Promise<string> {
  const form = direction === 'export' ? formByName(file) : null;
  if (form && !fs.existsSync(databasePath(folder)) && !hasBeenUsed(folder)) {
    throw refused('not-found', 'storage.noData', { folder });
  }
  const unlock = lockFolder(folder);
  let db: Database | undefined;
  try {
    db = await openDatabase(folder);
    // Until the offer of a backup is answered, this database is only a stand-in.
    if (readPreference(db, 'recovery').pending) throw damage();
    loadTable(db);
    const summary = form ? exportMending(db, file, form) : importFrom(db, file);
    return [summary, ...sayDamage(untoldDamage(db)).map(inEnglish)].join(' ');
  } finally {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    db?.close();
    unlock();
  }
}

function formByName(path: string): ExportForm {
  const format = extname(path).toLowerCase().slice(1);
  if (format === 'jsonl' || format === 'csv') return { format };
  throw refused('bad-file', 'storage.exportName');
}

function importFrom(db: Database, file: string): string {
  const { imported, skipped, ignoredRules } = importHistory(db, file, progress('Importing'));
  const names = ignoredRules.join(', ');
  const ignored = names && ` ${inEnglish(say('import.ignoredRules', { names }))}`;
  return `Imported ${rounds(imported)} from ${file}; skipped ${skipped} already stored.${ignored}`;
}

function exportMending(db: Database, file: string, form: ExportForm): string {
  function write(): string {
    gradeEverything(db);
    return `Exported ${rounds(exportHistory(db, {}, file, form, progress('Exporting')))} to ${file}.`;
  }
  try {
    return write();
  } catch (error) {
    if (!callsForMend(error)) throw error;
    mendHistory(db, recallGrades, progress('Mending'));
    return write();
  }
}

function gradeEverything(db: Database): void {
  const total = countUngraded(db);
  for (let done = 0, batch; (batch = ungradedRounds(db, 500)).length > 0; done += batch.length) {
    progress('Grading')(done / total);
    saveGrades(db, batch.map(gradeRound));
  }
}
