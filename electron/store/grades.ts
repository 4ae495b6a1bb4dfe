import { isMistake } from '@shared/advice';
import { type Hundredths, sum } from '@shared/money';
import type { GradedDecision, GradedRound } from '../history/grading';
import { tally } from '../history/tally';
import { encodeGrades, markOf } from './codes';
import { atomically, type Database, sql } from './connection';
import { addLeaks } from './leaks';
import { addMistake } from './practice';
import { readRound } from './round-rows';
import type { StoredRound } from './rounds';
import { saveEdge } from './rule-sets';
import { addGradeTotals, type Place } from './totals';

type GradedRow = Place & { seq: number; net: Hundredths };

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

const mistakesOf = ({ decisions }: GradedRound): GradedDecision[] =>
  decisions.filter(({ grade }) => isMistake(grade));

export const costOfMistakes = (graded: GradedRound): Hundredths =>
  sum(mistakesOf(graded).map(({ cost }) => cost));

function saveOne(db: Database, graded: GradedRound): void {
  const { id, decisions } = graded;
  const row = sql<GradedRow>(
    db,
    `UPDATE rounds SET grades = ?, marks = ?, cost = ? WHERE id = ? AND grades IS NULL
     RETURNING seq, net, day, rule_set AS ruleSet, source`,
  ).get(
    encodeGrades(decisions),
    decisions.map(({ cell, action, grade }) => markOf(cell.row, action, isMistake(grade))).join(''),
    costOfMistakes(graded),
    id,
  );
  if (row) addGraded(db, row, graded);
}

/** Counts a graded round toward the statistics, the leaks and the positions to practise. */
export function addGraded(db: Database, { seq, net, ...place }: GradedRow, graded: GradedRound): void {
  const mistakes = mistakesOf(graded);
  saveEdge(db, place.ruleSet, graded.edge);
  addGradeTotals(db, place, tally({ ...graded, net, cost: costOfMistakes(graded) }));
  addLeaks(db, place, mistakes);
  for (const mistake of mistakes) addMistake(db, place, mistake, seq, graded.decisions.indexOf(mistake));
}
