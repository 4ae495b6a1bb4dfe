import { ACE, TEN } from '@shared/game/cards';
import { cellKey, type Chart, UP_CARDS } from '@shared/game/chart';
import { INSURANCE_ODDS } from '@shared/game/payouts';
import { roughly } from '../../../words/format';
import { t } from '../../../words/language';
import { chances, gain, gains, handsOf, rulesPage, STIFF_ROWS } from './parts';
import type { Idea, Lesson, Taught } from './steps';

const givingUp = (taught: Taught): Idea[] => [
  {
    title: t('idea.giveUp'),
    paragraphs: [
      t('idea.giveUp.text', { notAce: String(taught.rules.surrender === 'not-ace') }),
      t('idea.giveUp.when'),
    ],
    picture: gains(
      t('idea.giveUp.picture'),
      UP_CARDS.flatMap((up) => gain(taught.chart, up, { row: 'hard-16', up }, 'surrender')),
    ),
  },
  rulesPage('giveUp', taught),
];

function insurance({ cells }: Chart): Idea {
  const worth = cells[cellKey({ row: 'insurance', up: ACE })].values.insure as number;
  const needed = INSURANCE_ODDS.per / (INSURANCE_ODDS.wins + INSURANCE_ODDS.per);
  // The value of insuring is ½ × (3p − 1).
  const real = needed * (1 + 2 * worth);
  return {
    title: t('idea.insurance'),
    paragraphs: [t('idea.insurance.text'), t('idea.insurance.why', { lost: roughly(-200 * worth) })],
    picture: chances(
      t('idea.insurance.picture'),
      [needed, real].map((value, of) => ({ of, value })),
      (of) => t(of === 0 ? 'idea.insurance.needed' : 'idea.insurance.real'),
    ),
  };
}

export const giveUp: Lesson = {
  needs: ({ surrender }) => ({
    hands: {
      rows: STIFF_ROWS,
      ups: surrender ? UP_CARDS : [TEN, ACE],
      tries: ['rule', 'limit', 'rule'],
      check: ['limit', 'rule', 'limit'],
    },
  }),
  steps: (taught) => [
    ...(taught.rules.surrender ? givingUp(taught) : []),
    insurance(taught.chart),
    ...handsOf({
      ...taught,
      tries: [...taught.tries, { hand: ['Qs', 'Th'], dealer: ['Ad'] }],
      check: [...taught.check, 'insurance'],
    }),
  ],
};
