import { BET_RANGE, sayOdds } from '@shared/messages/phrases';
import { INSURANCE_ODDS } from '@shared/payouts';
import type { Rules } from '@shared/rules';
import { t } from '../words/language';
import { payoutText } from '../words/rules';

type Section = [heading: string, lines: string[]];

const section = (heading: string, ...lines: (string | false)[]): Section => [
  heading,
  lines.filter((line) => line !== false),
];

/** The Rules page, worded for one table. */
export function rulesText(rules: Rules): Section[] {
  const { blackjack, dealer, doubleOn, splitBy, surrender } = rules;
  return [
    section(t('rulebook.game'), t('rulebook.aim'), t('rulebook.points'), t('rulebook.bets', BET_RANGE)),
    section(
      t('rulebook.blackjack'),
      t(`rulebook.blackjack.${blackjack}`),
      t('rulebook.pays', { odds: payoutText(rules) }),
    ),
    section(
      t('rulebook.choices'),
      t('rulebook.hitOrStand'),
      doubleOn === 'any'
        ? t('rulebook.doubleAny')
        : t('rulebook.double', { totals: t(`doubleOn.${doubleOn}`) }),
      t('rulebook.split', { splitBy, surrender: String(surrender) }),
      surrender && t('rulebook.surrender'),
      t('rulebook.insure', { odds: sayOdds(INSURANCE_ODDS) }),
    ),
    section(t('rulebook.dealer'), t('rulebook.noPeek'), t(`rulebook.dealer.${dealer}`)),
    section(
      t('rulebook.odd'),
      dealer !== 'stands-17' && t(`rulebook.ahead.${dealer}`),
      t(`rulebook.drawn21.${blackjack}`),
      blackjack === 'any-21' && t('rulebook.pushes'),
      t(`rulebook.split21.${blackjack}`),
      t('rulebook.insuredTie'),
      t('rulebook.wholeStake'),
    ),
  ];
}
