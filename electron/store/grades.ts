import { isMistake } from '@shared/advice';
import { sum } from '@shared/money';
import type { GradedRound } from '../history/grading';
import { tally } from '../history/tally';
import { encodeGrades, markOf } from './codes';
import { atomically, type Database, sql } from './connection';
import { addLeaks } from './leaks';
import { addMistake } from './practice';
import { readRound, type StoredRound } from './rounds';
import { saveEdge } from './rule-sets';
import { addGradeTotals, type Place } from './totals';

/** One table's rounds after another's, as each table needs its chart worked out; the newest first. */
export const ungradedRounds = (db: Database, limit: number): StoredRound[] =>
  sql<{ seq: number }>(
    db,
    'SELECT seq FROM rounds INDEXED BY rounds_ungraded WHERE grades IS NULL ORDER BY rule_set DESC, seq DESC LIMIT ?',
  )
    .all(limit)
    .map(({ seq }) => readRound(db, seq));

export function saveGrades(db: Database, batch: GradedRound[]): void {
  atomically(db, () => batch.forEach((graded) => saveOne(db, graded)));
}

function saveOne(db: Database, { id, edge, bets, decisions }: GradedRound): void {
  const mistakes = decisions.filter(({ grade }) => isMistake(grade));
  const cost = sum(mistakes.map((mistake) => mistake.cost));
  const row = sql<Place & { seq: number; net: number }>(
    db,
    `UPDATE rounds SET grades = ?, marks = ?, cost = ? WHERE id = ? AND grades IS NULL
     RETURNING seq, net, day, rule_set AS ruleSet, source`,
  ).get(
    encodeGrades(decisions),
    decisions.map(({ cell, action, grade }) => markOf(cell.row, action, isMistake(grade))).join(''),
    cost,
    id,
  );
  if (!row) return;
  const { seq, net, ...place } = row;
  saveEdge(db, place.ruleSet, edge);
  addGradeTotals(db, place, tally({ edge, bets, net, cost, decisions }));
  addLeaks(db, place, mistakes);
  for (const mistake of mistakes) addMistake(db, place, mistake, seq, decisions.indexOf(mistake));
}
