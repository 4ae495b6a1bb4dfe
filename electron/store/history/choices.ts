// What the player has chosen with no advice showing, as totals: their number does not grow with the history.
import { isMistake, type Verdict } from '@shared/game/advice';
import { type CellAddress, cellKey } from '@shared/game/chart';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { action, cell } from '@shared/ipc/schemas';
import * as z from 'zod/mini';
import { checked, fromJson, ifSound, storedCount, storedTime } from '../base/checks';
import { decodeActions, decodeGrades, PLAYED_HERE, rowsInCodes } from '../base/codes';
import { atomically, type Database, scalar, sql } from '../base/connection';
import { ensureRuleSet, findRuleSet } from './rule-sets';

/** Each decision leaves the earlier ones in its spot this much of their weight, so the last five or so count most. */
export const FADE = 0.8;

/** A cell is two spots: `plain`, where the hand can only draw or stand, and the other, where it can do more. */
export interface Spot extends CellAddress {
  plain: boolean;
}

export const spotOf = ({ row, up }: CellAddress, open: readonly string[]): Spot => ({
  row,
  up,
  plain: open.length === 2 && open.includes('hit'),
});

export const spotKey = (spot: Spot): string => `${cellKey(spot)} ${spot.plain}`;

export interface Choice extends Spot {
  drilled: boolean;
  action: Action;
  mistaken: boolean;
  count: number;
  weight: number;
  /** When it was last made. */
  at: number;
}

type Decision = Omit<Choice, 'count' | 'weight'> & { ruleSet: number };

const flag = z.literal([0, 1]);

export const choiceRow = z.object({
  rule_set: storedCount,
  chart_row: cell.shape.row,
  up: cell.shape.up,
  plain: flag,
  drilled: flag,
  action,
  mistaken: flag,
  count: z.int().check(z.gte(1)),
  // Rounding may carry it just past its limit.
  weight: z.number().check(z.gte(0), z.lte(1 / (1 - FADE) + 1e-6)),
  at: storedTime,
});

export function readChoices(db: Database, rules: Rules): Choice[] {
  const rows = sql(db, 'SELECT * FROM choices WHERE rule_set = ?').all(findRuleSet(db, rules));
  return checked(z.array(choiceRow), rows).map((row) => ({
    row: row.chart_row,
    up: row.up,
    plain: row.plain === 1,
    drilled: row.drilled === 1,
    action: row.action,
    mistaken: row.mistaken === 1,
    count: row.count,
    weight: row.weight,
    at: row.at,
  }));
}

/** Takes them oldest first. They are summed before anything is written, so they may come from a running query. */
function addDecisions(db: Database, decisions: Iterable<Decision>): void {
  const spots = new Map<string, { fade: number; choices: (Decision & Choice)[] }>();
  for (const decision of decisions) {
    const key = `${decision.ruleSet} ${spotKey(decision)} ${decision.drilled}`;
    const spot = spots.get(key) ?? { fade: 1, choices: [] };
    spots.set(key, spot);
    spot.fade *= FADE;
    for (const each of spot.choices) each.weight *= FADE;
    const { action, mistaken, at } = decision;
    const same = spot.choices.find((each) => each.action === action && each.mistaken === mistaken);
    if (same) Object.assign(same, { count: same.count + 1, weight: same.weight + 1, at });
    else spot.choices.push({ ...decision, count: 1, weight: 1 });
  }
  for (const { fade, choices } of spots.values()) {
    const [{ ruleSet, row, up, plain, drilled }] = choices;
    const spot = [ruleSet, row, up, Number(plain), Number(drilled)];
    sql(
      db,
      'UPDATE choices SET weight = weight * ? WHERE (rule_set, chart_row, up, plain, drilled) = (?, ?, ?, ?, ?)',
    ).run(fade, ...spot);
    for (const { action, mistaken, count, weight, at } of choices) {
      sql(
        db,
        `INSERT INTO choices VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
           count = count + excluded.count, weight = weight + excluded.weight, at = max(at, excluded.at)`,
      ).run(...spot, action, Number(mistaken), count, weight, at);
    }
  }
}

export function addDrilled(
  db: Database,
  rules: Rules,
  cell: CellAddress,
  verdict: Verdict,
  at: number,
): void {
  const { action, values, grade } = verdict;
  const decision = { ...spotOf(cell, Object.keys(values)), action, mistaken: isMistake(grade), at };
  addDecisions(db, [{ ...decision, drilled: true, ruleSet: ensureRuleSet(db, rules) }]);
}

interface RoundRow {
  ruleSet: number;
  at: number;
  up: number;
  actions: string;
  advised: string;
  codes: string;
  grades: Buffer;
}

const PLAYED = `SELECT rule_set AS ruleSet, played_at AS at, up, actions, advised, decision_codes AS codes, grades
  FROM rounds WHERE source = ${PLAYED_HERE} AND grades IS NOT NULL`;

/** Lenient, since one damaged round must not stop a migration. It is found when it is read. */
function* unaidedIn(rounds: Iterable<RoundRow>): Generator<Decision> {
  for (const { ruleSet, at, up, ...round } of rounds) {
    const [rows, actions] = [rowsInCodes(round.codes), decodeActions(round.actions)];
    const advised = [fromJson(round.advised)].flat();
    for (const [index, { values, grade }] of (ifSound(() => decodeGrades(round.grades)) ?? []).entries()) {
      const [row, action, open] = [rows[index], actions[index], Object.keys(values)];
      if (!row || !action || open.length < 2 || advised.includes(index)) continue;
      const { plain } = spotOf({ row, up }, open);
      yield { ruleSet, row, up, plain, drilled: false, action, mistaken: isMistake(grade), at };
    }
  }
}

/** Takes in a round that has just been graded, if it was played here. */
export const addPlayed = (db: Database, seq: number): void =>
  addDecisions(db, unaidedIn(sql<RoundRow>(db, `${PLAYED} AND seq = ?`).all(seq)));

export function gatherChoices(db: Database): void {
  sql(db, 'DELETE FROM choices WHERE NOT drilled').run();
  addDecisions(db, unaidedIn(sql<RoundRow>(db, `${PLAYED} ORDER BY seq`).iterate()));
}

/** A history from before choices were counted gets them once. */
export function ensureChoices(db: Database): void {
  if (scalar(db, 'SELECT 1 FROM choices WHERE NOT drilled')) return;
  if (scalar(db, 'SELECT 1 FROM day_totals WHERE source = ? AND decisions > 0', PLAYED_HERE))
    atomically(db, () => gatherChoices(db));
}
