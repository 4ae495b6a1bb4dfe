import type { ImportRecord } from '@shared/history';
import * as z from 'zod/mini';
import { addToLedger, fundsByTheBooks } from './books';
import { checked, storedCount, storedTime } from './checks';
import { atomically, type Database, sql } from './connection';
import { refused } from '../refusals/refused';
import { gatherSittings } from './gathering';

export const importRow = z.object({ id: storedCount, name: z.string(), at: storedTime, rounds: storedCount });

export const listImports = (db: Database): ImportRecord[] =>
  checked(z.array(importRow), sql(db, 'SELECT id, name, at, rounds FROM imports ORDER BY id DESC').all());

/** One transaction in which `addRounds` stores rounds under a new source, and says how many. */
export function recordImport(db: Database, name: string, addRounds: (source: number) => number): void {
  atomically(db, () => {
    const id = Number(
      sql(db, 'INSERT INTO imports VALUES (NULL, ?, ?, 0)').run(name, Date.now()).lastInsertRowid,
    );
    sql(db, 'UPDATE imports SET rounds = ? WHERE id = ?').run(addRounds(id), id);
    if (sql(db, 'DELETE FROM imports WHERE rounds = 0').run().changes === 0) gatherSittings(db, id);
  });
}

const TABLES_BY_SOURCE = ['rounds', 'day_totals', 'leak_totals', 'mistakes', 'sittings'];

export function removeImport(db: Database, id: number): void {
  atomically(db, () => {
    if (sql(db, 'DELETE FROM imports WHERE id = ?').run(id).changes === 0) {
      throw refused('not-found', 'refusal.noSuchImport');
    }
    sql(db, 'DELETE FROM notes WHERE (SELECT source FROM rounds WHERE seq = notes.seq) = ?').run(id);
    for (const table of TABLES_BY_SOURCE) sql(db, `DELETE FROM ${table} WHERE source = ?`).run(id);
  });
}

/** Leaves one ledger entry worth all that was there, so the bankroll still adds up. */
export function eraseHistory(db: Database): void {
  // Overwrites what it frees, so that erased notes do not linger in the file.
  db.pragma('secure_delete = ON');
  atomically(db, () => {
    const amount = fundsByTheBooks(db);
    for (const table of [
      ...TABLES_BY_SOURCE,
      'notes',
      'imports',
      'practice',
      'choices',
      'ledger',
      'set_aside',
    ]) {
      sql(db, `DELETE FROM ${table}`).run();
    }
    addToLedger(db, { kind: 'carried-forward', amount, at: Date.now() });
  });
}
