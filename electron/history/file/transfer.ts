import { loadTable } from '../../store/bankroll';
import type { Database } from '../../store/connection';
import { openDatabase } from '../../store/data-folder';
import { saveGrades, ungradedRounds } from '../../store/grades';
import { lockFolder } from '../../store/lock';
import { countUngraded } from '../../store/totals';
import { gradeRound } from '../grading';
import { exportHistory, formatOf } from './export';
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
  if (direction === 'export') formatOf(file);
  const unlock = lockFolder(folder);
  let db: Database | undefined;
  try {
    db = await openDatabase(folder);
    loadTable(db);
    if (direction === 'import') {
      const { imported, skipped } = importHistory(db, file, progress('Importing'));
      return `Imported ${rounds(imported)} from ${file}; skipped ${skipped} already stored.`;
    }
    gradeEverything(db);
    return `Exported ${rounds(exportHistory(db, {}, file, progress('Exporting')))} to ${file}.`;
  } finally {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    db?.close();
    unlock();
  }
}

function gradeEverything(db: Database): void {
  const total = countUngraded(db);
  for (let done = 0, batch; (batch = ungradedRounds(db, 500)).length > 0; done += batch.length) {
    progress('Grading')(done / total);
    saveGrades(db, batch.map(gradeRound));
  }
}
