import { searchForm } from '../base/codes';
import { atomically, type Database } from '../base/connection';
import { offerFirstChecksums } from './first-checksums';

export const versionOf = (db: Database): number => db.pragma('user_version', { simple: true }) as number;

export function migrate(
  db: Database,
  migrations: readonly string[],
  onProgress: (done: number) => void = () => undefined,
): void {
  db.function('search_form', searchForm);
  offerFirstChecksums(db, onProgress);
  for (let version = versionOf(db); version < migrations.length; version++) {
    atomically(db, () => {
      db.exec(migrations[version]);
      db.pragma(`user_version = ${version + 1}`);
    });
  }
}
