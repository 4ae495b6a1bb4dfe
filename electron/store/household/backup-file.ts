// A saved backup is the database of the player who saved it. Two more tables hold the list of players and the others' databases.
import fs from 'node:fs';
import type { KioskSettings } from '@shared/player/settings';
import * as z from 'zod/mini';
import { refusalFor } from '../../refusals/errors';
import { type Check, copyDatabase, databasePath } from '../backup/backups';
import { ifReadable } from '../base/checks';
import { atomically, type Database, sql, withReader } from '../base/connection';
import { partialPath, PRIVATE, sizeOf } from '../base/whole-file';
import { badBackup, readied } from '../folder/restore';
import { inspect } from '../repair/inspection';
import { readPreference, updatePreference } from '../state/preferences';
import { type StoredPlayer, storedPlayer } from './computer';
import { dropSetup } from './released-setup';

/** A value in SQLite holds a gigabyte at most, and has to fit in memory. */
const PIECE_BYTES = 4 << 20;

const TABLES = `
  CREATE TABLE household (place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT, host INTEGER NOT NULL) STRICT;
  CREATE TABLE household_pieces (piece INTEGER PRIMARY KEY, id TEXT NOT NULL, bytes BLOB NOT NULL) STRICT`;

/** The host is the one whose database the file is. */
export type Member = StoredPlayer & { host: boolean };

export interface Packing {
  members: (Member & { folder: string })[];
  kiosk: KioskSettings;
}

/** The screen and the login entry mean nothing on another computer. */
export const portable = (kiosk: Partial<KioskSettings>): Partial<KioskSettings> =>
  Object.fromEntries(Object.entries(kiosk).filter(([name]) => name !== 'screen' && name !== 'atLogin'));

function pack(db: Database, id: string, path: string): void {
  const [file, piece] = [fs.openSync(path, 'r'), Buffer.alloc(PIECE_BYTES)];
  try {
    for (let length; (length = fs.readSync(file, piece)) > 0;)
      sql(db, 'INSERT INTO household_pieces VALUES (NULL, ?, ?)').run(id, piece.subarray(0, length));
  } finally {
    fs.closeSync(file);
  }
}

/** False if their data is in no state to be restored. It is left as it is, for them to mend or recover. */
async function copyOther(folder: string, to: string, mend: Check): Promise<boolean> {
  const usable = (db: Database): boolean => !readPreference(db, 'recovery').pending;
  const path = databasePath(folder);
  if (sizeOf(path) === 0 || inspect(path, 'glance') || !withReader(path, usable)) return false;
  try {
    await copyDatabase(path, to, (copy) => readied(copy, mend), PRIVATE);
    return true;
  } catch (error) {
    if (['damaged', 'unsound'].includes(refusalFor(error).code)) return false;
    throw error;
  }
}

/** Gives the ids of those who had to be left out. Damage to the host's data is thrown, since that can be mended. */
export async function saveHousehold(
  path: string,
  { members, kiosk }: Packing,
  { audit, mend }: Record<'audit' | 'mend', Check>,
): Promise<string[]> {
  // Beside the file, since the data folder's disk may be the full one.
  const copyOf = (id: string): string => partialPath(`${path}.${id.slice(0, 8)}`);
  const leftOut: string[] = [];
  const fill = (copy: Database): void => {
    dropSetup(copy);
    updatePreference(copy, 'kiosk', portable(kiosk));
    copy.exec(TABLES);
    for (const { id, name, host } of members.filter((each) => !leftOut.includes(each.id))) {
      sql(copy, 'INSERT INTO household VALUES (NULL, ?, ?, ?)').run(id, name, Number(host));
      if (!host) pack(copy, id, copyOf(id));
    }
  };
  try {
    for (const { id, folder, host } of members)
      if (!host && !(await copyOther(folder, copyOf(id), mend))) leftOut.push(id);
    for (const { folder } of members.filter(({ host }) => host)) {
      await copyDatabase(databasePath(folder), path, (copy) => {
        audit(copy);
        atomically(copy, () => fill(copy));
      });
    }
    return leftOut;
  } finally {
    for (const { id } of members) fs.rmSync(copyOf(id), { force: true });
  }
}

const storedMembers = z
  .array(z.extend(storedPlayer, { host: z.coerce.boolean() }))
  .check(z.refine((members) => members.filter(({ host }) => host).length === 1));

/** Null for a backup of one player: an automatic one, or an earlier release's. */
export function membersOf(path: string): Member[] | null {
  const rows = ifReadable(() =>
    withReader(path, (db) => db.prepare('SELECT * FROM household ORDER BY place').all()),
  );
  const members = rows && storedMembers.safeParse(rows).data;
  if (members === undefined) throw badBackup(path);
  return members;
}

export function unpack(path: string, id: string, to: string): void {
  fs.writeFileSync(to, '', { mode: PRIVATE });
  withReader(path, (db) => {
    const pieces = sql<Buffer>(db, 'SELECT bytes FROM household_pieces WHERE id = ? ORDER BY piece');
    for (const bytes of pieces.pluck().iterate(id)) fs.appendFileSync(to, bytes);
  });
}

/** Leaves a copy of the file with only what is its host's. */
export function dropOthers(copy: Database): void {
  dropSetup(copy);
  copy.exec('DROP TABLE IF EXISTS household; DROP TABLE IF EXISTS household_pieces');
  if (copy.pragma('freelist_count', { simple: true }) !== 0) copy.exec('VACUUM');
}
