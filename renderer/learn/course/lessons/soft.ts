import { type Card, totalOf } from '@shared/game/cards';
import { ROWS_BY_KIND } from '@shared/game/chart';
import { numberOf } from '@shared/game/thumb';
import { number } from '../../../words/format';
import { t } from '../../../words/language';
import { BELOW_ACE, gain, gains, handsOf, rulesPage } from './parts';
import type { CardGroup, Lesson } from './steps';

function softOrHard(...cards: Card[]): CardGroup {
  const { total, soft } = totalOf(cards);
  return { cards, caption: t(soft ? 'row.soft' : 'row.hard', { total }) };
}

export const soft: Lesson = {
  needs: () => ({
    hands: {
      rows: ROWS_BY_KIND.soft,
      ups: BELOW_ACE,
      tries: ['rule', 'rule', 'limit', 'rule'],
      check: ['rule', 'limit', 'rule', 'limit'],
    },
  }),
  steps: (taught) => [
    {
      title: t('idea.soft'),
      paragraphs: [t('idea.soft.text'), t('idea.soft.safe')],
      picture: {
        groups: [softOrHard('As', '5h'), softOrHard('As', '5h', '3c'), softOrHard('As', '5h', 'Kd')],
      },
    },
    {
      title: t('idea.bolder'),
      paragraphs: [t('idea.bolder.text'), t('idea.gains')],
      picture: gains(
        t('idea.bolder.picture'),
        ROWS_BY_KIND.soft.flatMap((row) => gain(taught.chart, numberOf(row), { row, up: 7 }, 'hit', 'stand')),
        number,
      ),
    },
    rulesPage('soft', taught),
    ...handsOf(taught),
  ],
};
