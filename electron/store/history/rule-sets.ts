import { RULE_OPTIONS, type Rules, rulesKey } from '@shared/game/rules';
import { rules } from '@shared/ipc/schemas';
import * as z from 'zod/mini';
import { checked, fromJson, ifSound, unsound } from '../base/checks';
import { type Database, scalar, sql } from '../base/connection';
import { damage } from '../../refusals/errors';
import { setValueAside } from '../base/set-aside';

/** Strict, or an option whose name is damaged would quietly take its default. */
export const storedRules = z.strictObject(rules.shape);

/** From losing every bet to a blackjack every time, at the best odds. */
export const storedEdge = z.nullable(z.number().check(z.gte(-1), z.lte(3)));

const rulesByKey = new Map<unknown, Rules>();

/** A set is found by its text, so the text must be exactly its key. */
export function rulesFromKey(json: unknown): Rules {
  const known = rulesByKey.get(json);
  if (known) return known;
  const found = checked(storedRules, fromJson(json));
  if (rulesKey(found) !== json) throw unsound();
  rulesByKey.set(json, found);
  return found;
}

/** 0, which no round has, for rules that nothing was ever stored under. */
export const findRuleSet = (db: Database, rules: Rules): number =>
  scalar<number>(db, 'SELECT id FROM rule_sets WHERE json = ?', rulesKey(rules)) ?? 0;

/** Those stored of the tables that differ from this one only in when they shuffle. */
export const ruleSetsLike = (db: Database, rules: Rules): number[] =>
  RULE_OPTIONS.shuffle.map((shuffle) => findRuleSet(db, { ...rules, shuffle })).filter(Boolean);

export const readRuleSet = (db: Database, id: number): Rules =>
  rulesFromKey(scalar(db, 'SELECT json FROM rule_sets WHERE id = ?', id));

export const ensureRuleSet = (db: Database, rules: Rules): number =>
  findRuleSet(db, rules) ||
  Number(
    sql(db, 'INSERT INTO rule_sets (json, spare) VALUES (:key, :key)').run({ key: rulesKey(rules) })
      .lastInsertRowid,
  );

export function saveEdge(db: Database, ruleSet: number, edge: number): void {
  sql(db, 'UPDATE rule_sets SET edge = ? WHERE id = ? AND edge IS NULL').run(edge, ruleSet);
}

interface Row {
  id: number;
  json: string;
  /** A second copy, since every round at the table hangs on the first. Version 1 has none. */
  spare?: string;
}

const damagedSets = (db: Database): Row[] =>
  sql<Row>(db, 'SELECT * FROM rule_sets')
    .all()
    .filter(({ json, spare = json }) => json !== spare || !ifSound(() => rulesFromKey(json)));

export const ruleSetsAreSound = (db: Database): boolean => damagedSets(db).length === 0;

/** With no sound copy, or two that differ, there is no telling how those rounds were played. */
export function mendRuleSets(db: Database): void {
  for (const row of damagedSets(db)) {
    const sound = [row.json, row.spare].filter((json) => ifSound(() => rulesFromKey(json)));
    if (sound.length !== 1) throw damage();
    setValueAside(db, 'derived', row);
    sql(db, 'UPDATE rule_sets SET json = :key, spare = :key WHERE id = :id').run({
      key: sound[0],
      id: row.id,
    });
  }
}
