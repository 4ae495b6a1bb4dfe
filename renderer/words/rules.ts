import {
  DOUBLE_WORDS,
  PAYOUT_WORDS,
  RULE_NAMES,
  RULE_OPTIONS,
  type RuleName,
  type Rules,
  tableName,
} from '@shared/rules';
import { capitalised } from '@shared/text';
import { roughly } from './format';

export const DEALER_WORDS: Record<Rules['dealer'], string> = {
  'hits-17': 'Draws on 17',
  'hits-soft-17': 'Draws on soft 17',
  'stands-17': 'Stands on 17',
};

const OPTION_WORDS: { [Name in RuleName]: [label: string, values: Record<`${Rules[Name]}`, string>] } = {
  blackjack: ['Blackjack is', { 'any-21': 'Any 21', 'two-card': 'A two-card 21' }],
  blackjackPays: ['Blackjack pays', PAYOUT_WORDS],
  dealer: ['Dealer', DEALER_WORDS],
  doubleOn: ['Double on', DOUBLE_WORDS],
  splitBy: ['Split', { rank: 'Same rank', value: 'Same value' }],
  surrender: ['Giving up', { true: 'Allowed', false: 'Not allowed' }],
};

export const optionLabel = (name: RuleName): string => OPTION_WORDS[name][0];

const valueWords = (name: RuleName, value: Rules[RuleName]): string =>
  (OPTION_WORDS[name][1] as Record<string, string>)[String(value)];

export const optionChoices = (name: RuleName): [Rules[RuleName], string][] =>
  RULE_OPTIONS[name].map((value) => [value, capitalised(valueWords(name, value))]);

const ruleSummary = (rules: Rules): string[] =>
  RULE_NAMES.map((name) => `${optionLabel(name)} ${valueWords(name, rules[name]).toLowerCase()}`);

/** A name that tells one custom table from another. */
export const exactTableName = (rules: Rules): string =>
  tableName(rules) === 'Custom' ? `Custom: ${ruleSummary(rules).join('; ').toLowerCase()}` : tableName(rules);

export const edgeInWords = (edge: number): string =>
  `With best play you ${edge > 0 ? 'win' : 'lose'} about ${roughly(Math.abs(edge) * 100)} per 100 bet`;

/** What a player who knows casino blackjack would not expect here. */
export function surprises(rules: Rules): string[] {
  const pays = PAYOUT_WORDS[rules.blackjackPays];
  return [
    rules.blackjack === 'any-21' && 'Any 21 is a blackjack, the dealer’s too.',
    rules.blackjackPays !== '3:2' && `Blackjack pays ${pays}.`,
    rules.dealer === 'hits-17' && 'The dealer draws on 17.',
    rules.doubleOn === '11' && 'You may double on 11 only.',
    'The dealer never peeks.',
  ].filter((line) => line !== false);
}
