import { DECK, pointsOf } from '@shared/game/cards';
import type { Bar } from '@shared/ipc/course';
import { pointsText } from '../../../coach/chart/chart-words';
import { number, percent } from '../../../words/format';
import { t } from '../../../words/language';
import { BELOW_ACE, chances, handsOf, rulesPage, STIFF_ROWS } from './parts';
import type { Lesson } from './steps';

const OWN_BUST = [11, 12, 13, 14, 15, 16, 17, 18, 19, 20].map((of) => ({
  of,
  value: DECK.filter((card) => of + pointsOf(card) > 21).length / DECK.length,
}));

export const stand: Lesson = {
  needs: () => ({
    figure: 'dealerBust',
    hands: {
      rows: STIFF_ROWS,
      ups: BELOW_ACE,
      tries: ['rule', 'rule', 'limit', 'rule'],
      check: ['limit', 'rule', 'rule', 'limit'],
    },
  }),
  steps(taught) {
    const [most, ...others] = taught.figure.toSorted((a, b) => b.value - a.value);
    const least = others[others.length - 1];
    const upCard = ({ of }: Bar): string => t('thumb.ups.one', { from: String(of) });
    return [
      {
        title: t('idea.risk'),
        paragraphs: [t('idea.risk.safe'), t('idea.risk.low')],
        picture: chances(t('idea.risk.picture'), OWN_BUST, number),
      },
      {
        title: t('idea.upCard'),
        paragraphs: [
          t('idea.upCard.text', {
            weak: upCard(most),
            most: percent(most.value),
            strong: upCard(least),
            least: percent(least.value),
          }),
          t('idea.upCard.so'),
        ],
        picture: chances(t('idea.upCard.picture'), taught.figure, pointsText),
      },
      rulesPage('stand', taught, t('idea.rules.words')),
      ...handsOf(taught),
    ];
  },
};
