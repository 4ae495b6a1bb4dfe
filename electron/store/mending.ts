import { dayOf } from '@shared/day';
import type { DamagedPart } from '@shared/desktop';
import { expectOk } from '@shared/result';
import type * as z from 'zod/mini';
import { type TracedRound, traceRound } from '../engine/position';
import { eachWithProgress } from './audit';
import { choiceRow, gatherChoices } from './choices';
import { gatherAllSittings } from './gathering';
import type { WeighedRound } from './shoe-edges';
import { fundsAtTheTable } from './table';
import { addToLedger, fundsByTheBooks, ledgerRow } from './books';
import { ifSound } from './checks';
import { dayNumber, PLAYED_HERE, searchForm, storedDay } from './codes';
import { atomically, type Database, sql } from './connection';
import { mendEssentials } from './data-folder';
import { damage } from '../refusals/refused';
import { addGraded, type GradedRound } from './grades';
import { importRow } from './imports';
import { mendPages } from './inspection';
import { recallRow } from './practice';
import { checkedRound, eachRoundRow, isDayOf, roundAsPlayed, type RoundRow, SOUND_SEQ } from './round-rows';
import { findSeq, searchColumns, type StoredRound } from './rounds';
import { setValueAside } from './set-aside';
import { addPlayTotals, addShoeTotals } from './totals';

/** One round that names no table is set aside. A table that is gone would take all its rounds with it. */
const LOST_TABLES = `SELECT rule_set FROM day_totals INTERSECT SELECT rule_set FROM rounds
  EXCEPT SELECT id FROM rule_sets`;

/** A round's stored grades in full, or null if they do not fit it. */
export type RecallGrades = (
  stored: StoredRound,
  traced: TracedRound,
) => (GradedRound & { shoe?: WeighedRound }) | null;

/**
 * Sets aside every round that no longer replays, and works out again all that follows from the rest.
 * The bankroll stays as it is: the ledger gets a correction for whatever is lost.
 */
export function mendHistory(db: Database, recall: RecallGrades, onProgress: (done: number) => void): void {
  mendPages(db);
  if (sql(db, LOST_TABLES).get()) throw damage();
  atomically(db, () => {
    mendEssentials(db);
    db.exec(
      `UPDATE rounds SET seq = (SELECT ifnull(max(seq), 0) + 1 FROM rounds WHERE ${SOUND_SEQ}) WHERE NOT ${SOUND_SEQ}`,
    );
    const funds = fundsAtTheTable(db);
    setValueAside(db, 'derived', null);
    // Counting a mistake again would forget that it has been practised.
    const recalls = takeSoundRows(db, 'practice', recallRow, 'practice');
    db.exec('DELETE FROM day_totals; DELETE FROM leak_totals; DELETE FROM mistakes');
    db.exec('UPDATE rule_sets SET edge = NULL');
    for (const row of eachWithProgress(db, eachRoundRow(db), onProgress)) mendRound(db, row, recall);
    putRows(db, 'practice', recalls);
    mendImports(db);
    gatherAllSittings(db);
    gatherChoices(db);
    putRows(db, 'choices', takeSoundRows(db, 'choices', choiceRow, 'practice'));

    putRows(db, 'ledger', takeSoundRows(db, 'ledger', ledgerRow, 'ledger'));
    const amount = funds - fundsByTheBooks(db);
    if (amount !== 0) addToLedger(db, { kind: 'correction', amount, at: Date.now() });
  });
}

type Row = Record<string, unknown>;

/** Empties a small table, setting aside the rows that are unsound. */
function takeSoundRows(db: Database, table: string, schema: z.ZodMiniType, part: DamagedPart): Row[] {
  const rows = sql<Row>(db, `DELETE FROM ${table} RETURNING *`).all();
  const { true: sound = [], false: others = [] } = Object.groupBy(
    rows,
    (row) => `${schema.safeParse(row).success}`,
  );
  for (const row of others) setValueAside(db, part, row);
  return sound;
}

function putRows(db: Database, table: string, rows: Row[]): void {
  for (const row of rows) {
    sql(db, `INSERT INTO ${table} VALUES (${Object.keys(row).fill('?').join()})`).run(...Object.values(row));
  }
}

function mendImports(db: Database): void {
  // Rounds whose import is gone get a nameless one, by which they can still be removed.
  sql(db, "INSERT OR IGNORE INTO imports SELECT source, '?', ?, 0 FROM day_totals WHERE source > 0").run(
    Date.now(),
  );
  const count = 'SELECT total(rounds) FROM day_totals WHERE source = imports.id';
  db.exec(`UPDATE imports SET rounds = (${count}); DELETE FROM imports WHERE rounds = 0`);
  for (const row of sql<Row>(db, 'SELECT * FROM imports').all()) {
    if (!importRow.safeParse(row).success)
      sql(db, 'UPDATE imports SET at = ? WHERE id = ?').run(Date.now(), row.id);
  }
}

function mendRound(db: Database, row: RoundRow, recall: RecallGrades): void {
  const { seq, source } = row;
  const played = Number(source) >= PLAYED_HERE ? ifSound(() => roundAsPlayed(row)) : null;
  if (!played) {
    setValueAside(db, 'round', row);
    for (const table of ['rounds', 'notes']) sql(db, `DELETE FROM ${table} WHERE seq = ?`).run(seq);
    return;
  }

  const storedOn = storedDay.safeParse(row.day).data;
  const day = dayNumber(storedOn && isDayOf(storedOn, played.playedAt) ? storedOn : dayOf(played.playedAt));
  const starred = Number(row.starred) & 1;
  const traced = expectOk(traceRound(played, played.actions));
  const stored = ifSound(() => checkedRound({ ...row, day, starred }));
  const graded = stored && recall(stored, traced);
  const columns = {
    day,
    starred,
    ...searchColumns(traced, graded && graded.decisions),
    cost: graded?.totals.cost ?? 0,
    grades: graded && row.grades,
    shoe_edge: graded?.shoe?.shoeEdge ?? null,
  };
  if (Object.entries(columns).some(([name, value]) => row[name] !== value)) {
    const assignments = Object.keys(columns).map((name) => `${name} = :${name}`);
    sql(db, `UPDATE rounds SET ${assignments.join()} WHERE seq = :seq`).run({ ...columns, seq });
  }
  if (findSeq(db, played.id) !== seq) sql(db, 'UPDATE rounds SET id = ? WHERE seq = ?').run(played.id, seq);
  if (played.note) sql(db, 'UPDATE notes SET folded = ? WHERE seq = ?').run(searchForm(played.note), seq);

  const place = { day, ruleSet: row.rule_set as number, source: source as number };
  addPlayTotals(db, place, traced.round);
  if (graded) addGraded(db, { ...place, seq }, graded);
  if (graded?.shoe) addShoeTotals(db, place, graded.shoe);
}
