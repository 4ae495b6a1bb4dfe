import { basename } from 'node:path';
import type { ImportSummary } from '@shared/player/history';
import { say } from '@shared/messages/message';
import type { Database } from '../../store/base/connection';
import { Intake } from '../../store/history/imports';
import { readRounds } from './read';
import { badLine } from './refusals';

/** All of the file or none of it. Nothing else may use `db` meanwhile. `onProgress` cancels by throwing. */
export async function importHistory(
  db: Database,
  path: string,
  onProgress: (done: number) => void,
  mine = false,
): Promise<ImportSummary> {
  db.exec('BEGIN');
  try {
    const intake = new Intake(db, basename(path), mine);
    for await (const batch of readRounds(path, onProgress)) {
      for (const { line, round } of batch) {
        if (!intake.add(round.record, round))
          throw badLine(line, say('line.idTaken', { id: round.record.id }));
      }
    }
    const summary = intake.finish();
    db.exec('COMMIT');
    return summary;
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
  }
}
