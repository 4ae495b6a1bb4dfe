import fs from 'node:fs';
import { join } from 'node:path';
import { dayOf } from '@shared/day';
import type { BackupRecord } from '@shared/desktop';
import Sqlite from 'better-sqlite3';
import { openForReading } from './connection';
import { Refused } from './errors';
import { inspect } from './inspection';
import { partialPath, publish } from './whole-file';

const DAILY_BACKUPS_KEPT = 7;
const BACKUP_NAME =
  /^(daily|before-migration|before-restore)-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)([\d.]+Z)\.sqlite$/;

export const databasePath = (folder: string): string => join(folder, 'blackjack.sqlite');
export const backupPath = (folder: string, name = ''): string => join(folder, 'backups', name);

/** The time in a form that every file system accepts in a name. */
export const stamp = (time: number): string => new Date(time).toISOString().replaceAll(':', '');

/** The newest first. */
export function listBackups(folder: string): BackupRecord[] {
  if (!fs.existsSync(backupPath(folder))) return [];
  return fs
    .readdirSync(backupPath(folder))
    .flatMap((name) => {
      const match = BACKUP_NAME.exec(name);
      if (!match) return [];
      const [, reason, date, ...time] = match;
      const at = Date.parse(`${date}T${time.join(':')}`);
      return {
        name,
        reason: reason as BackupRecord['reason'],
        at,
        bytes: fs.statSync(backupPath(folder, name)).size,
      };
    })
    .sort((a, b) => b.at - a.at);
}

export const newestGoodBackup = (folder: string): BackupRecord | null =>
  listBackups(folder).find(({ name }) => !inspect(backupPath(folder, name), 'thorough')) ?? null;

export const dailyBackupDue = (folder: string, now: number): boolean =>
  !listBackups(folder).some(({ reason, at }) => reason === 'daily' && dayOf(at) === dayOf(now));

/** Copies a database, live or not, to one self-contained file. It appears only once it has checked out. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  const partial = partialPath(to);
  const source = openForReading(from);
  try {
    // This also names a missing or read-only folder more exactly than SQLite would.
    fs.writeFileSync(partial, '');
    // In one step, because a stepped backup starts over whenever play writes.
    await source.backup(partial, { progress: () => 0x7fffffff });
    const copy = new Sqlite(partial);
    try {
      copy.pragma('journal_mode = DELETE');
    } finally {
      copy.close();
    }
    const fault = inspect(partial, 'thorough');
    if (fault) throw new Refused(fault.code, fault.message);
    publish(partial, to);
  } finally {
    source.close();
    fs.rmSync(partial, { force: true });
  }
}

export async function backUp(
  folder: string,
  reason: BackupRecord['reason'],
  now = Date.now(),
): Promise<void> {
  fs.mkdirSync(backupPath(folder), { recursive: true });
  const abandoned = fs.readdirSync(backupPath(folder)).filter((name) => name.includes('.partial'));
  for (const name of abandoned) fs.rmSync(backupPath(folder, name));

  await copyDatabase(databasePath(folder), backupPath(folder, `${reason}-${stamp(now)}.sqlite`));
  const dailies = listBackups(folder).filter((backup) => backup.reason === 'daily');
  for (const { name } of dailies.slice(DAILY_BACKUPS_KEPT)) fs.rmSync(backupPath(folder, name));
}
