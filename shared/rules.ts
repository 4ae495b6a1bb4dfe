import { type Card, pointsOf, rankOf, type Total } from './cards';

export const RULE_OPTIONS = {
  blackjack: ['any-21', 'two-card'],
  blackjackPays: ['3:1', '2:1', '3:2', '6:5'],
  dealer: ['hits-17', 'hits-soft-17', 'stands-17'],
  doubleOn: ['11', '10-11', '9-11', 'any'],
  splitBy: ['rank', 'value'],
  surrender: [true, false],
} as const;

export type RuleName = keyof typeof RULE_OPTIONS;
export type Rules = { [Name in RuleName]: (typeof RULE_OPTIONS)[Name][number] };

export const RULE_NAMES = Object.keys(RULE_OPTIONS) as RuleName[];

export const EUROPEAN: Rules = {
  blackjack: 'any-21',
  blackjackPays: '3:1',
  dealer: 'hits-17',
  doubleOn: '11',
  splitBy: 'rank',
  surrender: true,
};

export const CLASSIC: Rules = {
  blackjack: 'two-card',
  blackjackPays: '3:2',
  dealer: 'stands-17',
  doubleOn: '9-11',
  splitBy: 'value',
  surrender: false,
};

/** JSON with the options in one fixed order, so equal rules give equal text. */
export const rulesKey = (rules: Rules): string => JSON.stringify(rules, RULE_NAMES);

export const sameRules = (a: Rules, b: Rules): boolean => RULE_NAMES.every((name) => a[name] === b[name]);

export const TABLES = { european: EUROPEAN, classic: CLASSIC };

type BuiltIn = keyof typeof TABLES;

export const tableOf = (rules: Rules): BuiltIn | 'custom' =>
  (Object.keys(TABLES) as BuiltIn[]).find((name) => sameRules(rules, TABLES[name])) ?? 'custom';

export function dealerDraws(rule: Rules['dealer'], { total, soft }: Total): boolean {
  if (total !== 17) return total < 17;
  return rule === 'hits-17' || (rule === 'hits-soft-17' && soft);
}

export function mayDouble(rules: Rules, total: number): boolean {
  return rules.doubleOn === 'any' || (total >= parseInt(rules.doubleOn) && total <= 11);
}

export function isPair(rules: Rules, cards: readonly Card[]): boolean {
  const likeness = rules.splitBy === 'rank' ? rankOf : pointsOf;
  return cards.length === 2 && likeness(cards[0]) === likeness(cards[1]);
}
