import type { PageRequest, Scope } from '@shared/player/history';
import { dayNumber, PLAYED_HERE } from '../base/codes';
import type { Database } from '../base/connection';
import { findRuleSet } from './rule-sets';

/** A WHERE clause, built from fixed fragments. A player's values only ever go into `parameters`. */
export class Conditions {
  readonly parameters: unknown[] = [];
  private readonly fragments: string[] = [];

  add(fragment: string, ...parameters: unknown[]): this {
    this.fragments.push(fragment);
    this.parameters.push(...parameters);
    return this;
  }

  get where(): string {
    return this.fragments.length > 0 ? `WHERE ${this.fragments.join(' AND ')}` : '';
  }
}

/** For any table with the columns day, rule_set and source. */
export function scopeConditions(
  db: Database,
  { from, to, rules, origin }: Scope,
  conditions = new Conditions(),
): Conditions {
  if (rules) conditions.add('rule_set = ?', findRuleSet(db, rules));
  if (from) conditions.add('day >= ?', dayNumber(from));
  if (to) conditions.add('day <= ?', dayNumber(to));
  if (origin) conditions.add(origin === 'played' ? 'source = ?' : 'source <> ?', PLAYED_HERE);
  return conditions;
}

/** Adds the cursor to the conditions, and gives the ORDER BY that walks away from it. */
export function walk(
  conditions: Conditions,
  key: string,
  tie: string,
  { from, direction }: Pick<PageRequest, 'from' | 'direction'>,
): string {
  const [comparison, sort] = direction === 'down' ? ['<', 'DESC'] : ['>', 'ASC'];
  if (from) conditions.add(`(${key}, ${tie}) ${comparison} (?, ?)`, ...from);
  return `ORDER BY ${key} ${sort}, ${tie} ${sort}`;
}
