import type { CellAddress } from '@shared/game/chart';
import type { Scope } from '@shared/player/history';
import type { Hundredths } from '@shared/game/money';
import type { Rules } from '@shared/game/rules';
import { cell } from '@shared/ipc/schemas';
import * as z from 'zod/mini';
import { checked, storedCount, storedTime } from '../base/checks';
import { PLAYED_HERE } from '../base/codes';
import { atomically, type Database, sql } from '../base/connection';
import type { GradedDecision } from './leaks';
import { ensureRuleSet, findRuleSet } from './rule-sets';
import { scopeConditions } from './scope';
import type { TotalsRow } from './totals';

/** How a position has gone in practice. */
export interface Recall {
  /** Right answers in a row. */
  streak: number;
  answeredAt: number;
  /** Which answer at this table it was, counting from 1. */
  turn: number;
}

const position = z.string().check(z.regex(/^(insurance|(hard|soft|pair)-\d+ \d+ \d+(\+\d+)+( split)?)$/));

export const recallRow = z.object({
  rule_set: storedCount,
  position,
  streak: storedCount,
  answered_at: storedTime,
  turn: storedCount,
  missed: z.literal([0, 1]),
});

const storedMistakes = z.array(
  z.extend(cell, {
    key: position,
    lost: z.number().check(z.gt(0)),
    imports: storedCount,
    seq: storedCount,
    decision: storedCount,
  }),
);

export function addMistake(
  db: Database,
  { ruleSet, source }: TotalsRow,
  { key, cell, cost }: GradedDecision,
  seq: number,
  decision: number,
): void {
  sql(
    db,
    `INSERT INTO mistakes VALUES (:ruleSet, :key, :source, :row, :up, :cost, :cost, :seq, :decision)
     ON CONFLICT DO UPDATE SET
       cost = cost + :cost,
       worst_cost = max(worst_cost, :cost),
       worst_round = iif(:cost > worst_cost, :seq, worst_round),
       worst_decision = iif(:cost > worst_cost, :decision, worst_decision)`,
  ).run({ ruleSet, key, source, ...cell, cost, seq, decision });
  // Getting it wrong again at the table shows that it was not learnt after all.
  if (source === PLAYED_HERE)
    sql(db, 'DELETE FROM practice WHERE rule_set = ? AND position = ?').run(ruleSet, key);
}

export interface StoredMistake extends CellAddress {
  key: string;
  lost: Hundredths;
  /** How many imports hold it. */
  imports: number;
  seq: number;
  decision: number;
}

/** The costliest first. Beside max(), SQLite takes the plain columns from the row that holds it. */
export function readMistakes(db: Database, rules: Rules, origin?: Scope['origin']): StoredMistake[] {
  const { where, parameters } = scopeConditions(db, { rules, origin });
  const mistakes = sql(
    db,
    `SELECT position AS key, chart_row AS row, up, sum(cost) AS lost, sum(source <> ${PLAYED_HERE}) AS imports,
            max(worst_cost), worst_round AS seq, worst_decision AS decision
     FROM mistakes ${where} GROUP BY position ORDER BY lost DESC, key`,
  ).all(...parameters);
  return checked(storedMistakes, mistakes);
}

export function readRecalls(db: Database, rules: Rules): Map<string, Recall> {
  const rows = sql(db, 'SELECT * FROM practice WHERE rule_set = ?').all(findRuleSet(db, rules));
  return new Map(
    checked(z.array(recallRow), rows).map((row) => [
      row.position,
      { streak: row.streak, answeredAt: row.answered_at, turn: row.turn },
    ]),
  );
}

/** The hands from the chart that have been answered wrongly, the longest unasked first. */
export function readMissed(db: Database, rules: Rules): string[] {
  const query = sql(db, 'SELECT position FROM practice WHERE rule_set = ? AND missed ORDER BY turn');
  return checked(z.array(position), query.pluck().all(findRuleSet(db, rules)));
}

export function saveRecall(db: Database, rules: Rules, key: string, recall: Recall, missed = false): void {
  atomically(db, () => {
    sql(
      db,
      `INSERT INTO practice VALUES (:ruleSet, :key, :streak, :answeredAt, :turn, :missed) ON CONFLICT DO UPDATE SET
         streak = :streak, answered_at = :answeredAt, turn = :turn, missed = missed OR :missed`,
    ).run({ ...recall, ruleSet: ensureRuleSet(db, rules), key, missed: Number(missed) });
  });
}
