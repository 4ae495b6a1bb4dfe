import fs from 'node:fs';
import { join } from 'node:path';
import { dayOf } from '@shared/player/day';
import { BACKUP_REASONS, type BackupRecord } from '@shared/ipc/desktop';
import Sqlite from 'better-sqlite3';
import { fundsAtTheTable } from '../state/table';
import { closing, type Database, withReader } from '../base/connection';
import { damage, refusalError } from '../../refusals/errors';
import { essentialsAreSound, inspect, mendPages, pagesAreSound } from '../repair/inspection';
import { makeFolder } from '../base/lock';
import { expired } from './rotation';
import { countStored } from '../history/totals';
import { namesIn, partialPath, PRIVATE, publish, sizeOf, startPartial } from '../base/whole-file';
import { ifReadable } from '../base/checks';

const BACKUP_NAME = new RegExp(
  String.raw`^(${BACKUP_REASONS.join('|')})-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)([\d.]+Z)\.sqlite$`,
);

/** What SQLite adds to a database's name for the files that it keeps beside it. */
export const COMPANIONS = ['-shm', '-wal', '-journal'];

export const databasePath = (folder: string): string => join(folder, 'blackjack.sqlite');
export const backupPath = (folder: string, name = ''): string => join(folder, 'backups', name);
export const damagedPath = (folder: string, name = ''): string => join(folder, 'damaged', name);

/** The time in a form that every file system accepts in a name. */
export const stamp = (time: number): string => new Date(time).toISOString().replaceAll(':', '');

export const backupName = (reason: BackupRecord['reason'], at: number): string =>
  `${reason}-${stamp(at)}.sqlite`;

type Listed = Pick<BackupRecord, 'name' | 'reason' | 'at'>;

/** The newest first. */
export function backupNames(folder: string): Listed[] {
  return namesIn(backupPath(folder))
    .flatMap((name) => {
      const [, reason, date, ...time] = BACKUP_NAME.exec(name) ?? [];
      const at = Date.parse(`${date}T${time.join(':')}`);
      return Number.isNaN(at) ? [] : { name, reason: reason as BackupRecord['reason'], at };
    })
    .sort((a, b) => b.at - a.at);
}

export const holdingsOf = (db: Database): BackupRecord['holds'] =>
  ifReadable(() => ({ bankroll: fundsAtTheTable(db), rounds: countStored(db) }));

const contentsOf = (path: string): BackupRecord['holds'] => ifReadable(() => withReader(path, holdingsOf));

/** The newest first. */
export const listBackups = (folder: string): BackupRecord[] =>
  backupNames(folder).map((listed) => {
    const path = backupPath(folder, listed.name);
    return { ...listed, bytes: sizeOf(path), holds: contentsOf(path) };
  });

/** Never one made before a restore or an erase: the player chose to leave that state behind. */
export function newestGoodBackup(folder: string, now = Date.now()): BackupRecord | null {
  const isGood = (path: string): boolean =>
    !inspect(path, 'thorough') && withReader(path, essentialsAreSound);
  return (
    listBackups(folder)
      .filter(({ reason }) => reason === 'daily' || reason === 'before-migration')
      .sort((a, b) => Number(a.at > now) - Number(b.at > now))
      .find(({ name }) => isGood(backupPath(folder, name))) ?? null
  );
}

/** Once a day, and again after a restore or an erase, so that the newest one holds the state that the player chose. */
export function dailyBackupDue(folder: string, now: number): boolean {
  const today = backupNames(folder).filter(({ at }) => at <= now && dayOf(at) === dayOf(now));
  return today.find(({ reason }) => reason !== 'before-migration')?.reason !== 'daily';
}

/** Looks over a copy before it is kept, and throws if it should not be. It may write to it. */
export type Check = (copy: Database) => void;

/** Removes a database with the files that SQLite keeps beside it. */
export function removeDatabase(path: string): void {
  for (const suffix of [...COMPANIONS, '']) fs.rmSync(path + suffix, { force: true });
}

/** Copies an open database to one self-contained file. It appears only once it has checked out. */
export async function copyOpenDatabase(
  source: Database,
  to: string,
  check?: Check,
  mode?: number,
): Promise<void> {
  const partial = partialPath(to);
  const withCopy = (work: Check): void =>
    closing(new Sqlite(partial), (copy) => {
      copy.pragma('secure_delete = ON');
      work(copy);
    });
  try {
    // This also names a missing or read-only folder more exactly than SQLite would.
    startPartial(to, mode);
    // In one step, because a stepped backup starts over whenever play writes.
    await source.backup(partial, { progress: () => 0x7fffffff });
    withCopy((copy) => copy.pragma('journal_mode = DELETE'));
    if (inspect(partial, 'thorough')) {
      // It may be the drive that is at fault, and not the data.
      if (pagesAreSound(source)) throw refusalError('storage', 'storage.failed');
      // A checked copy vouches for its source, which has to be mended first. Any other is better kept than not.
      if (check) throw damage();
      withCopy(mendPages);
    }
    // The pages came over as they were, with whatever deleted text was left in them.
    withCopy((copy) => copy.exec('VACUUM'));
    if (check) withCopy(check);
    publish(partial, to);
  } finally {
    removeDatabase(partial);
  }
}

export const copyDatabase = async (from: string, to: string, check?: Check, mode?: number): Promise<void> =>
  withReader(from, (source) => copyOpenDatabase(source, to, check, mode));

export async function backUp(
  folder: string,
  reason: BackupRecord['reason'],
  now = Date.now(),
  check?: Check,
): Promise<void> {
  makeFolder(backupPath(folder));
  await copyDatabase(databasePath(folder), backupPath(folder, backupName(reason, now)), check, PRIVATE);
  for (const { name } of expired(listBackups(folder), now)) fs.rmSync(backupPath(folder, name));
}
