import { type Rules, rulesKey } from '@shared/rules';
import { type Database, scalar, sql } from './connection';

/** 0, which no round has, for rules that nothing was ever stored under. */
export const findRuleSet = (db: Database, rules: Rules): number =>
  scalar<number>(db, 'SELECT id FROM rule_sets WHERE json = ?', rulesKey(rules)) ?? 0;

export const ensureRuleSet = (db: Database, rules: Rules): number =>
  findRuleSet(db, rules) ||
  Number(sql(db, 'INSERT INTO rule_sets (json) VALUES (?)').run(rulesKey(rules)).lastInsertRowid);

export function saveEdge(db: Database, ruleSet: number, edge: number): void {
  sql(db, 'UPDATE rule_sets SET edge = ? WHERE id = ? AND edge IS NULL').run(edge, ruleSet);
}
