import { type Card, pointsOf } from '@shared/game/cards';
import { sum } from '@shared/game/money';
import { DECK_SIZE, hiLoOf, trueCount } from '@shared/game/shoe';
import { signed } from '../../../words/format';
import { t } from '../../../words/language';
import { among, BELOW_ACE, edgeColumn, yesOrNo } from './parts';
import type { CardGroup, Lesson, Quiz } from './steps';

const counted = (...cards: Card[]): CardGroup => ({ cards, caption: signed(hiLoOf(pointsOf(cards[0]))) });

function running(cards: Card[], off: number[]): Quiz {
  const tags = cards.map((card) => hiLoOf(pointsOf(card)));
  const count = sum(tags);
  return {
    question: t('ask.running'),
    cards,
    ...among(
      count,
      off.map((by) => count + by),
      signed,
    ),
    because: t('ask.running.because', { tags: tags.map(signed).join(', '), count: signed(count) }),
  };
}

export const counting: Lesson = {
  needs: () => ({
    figure: 'countEdges',
    hands: { ups: BELOW_ACE, tries: ['rule', 'limit', 'rule'], check: [] },
  }),
  steps({ rules: { decks }, figure: edges, tries }) {
    const [count, left] = decks > 2 ? [6, 3] : [3, decks * 0.75];
    const answer = trueCount({ count, unseen: left * DECK_SIZE });
    const figures = { count: signed(count), left };
    const helps = edges.every(({ value }, at) => at === 0 || value > edges[at - 1].value);
    return [
      {
        title: t('idea.count'),
        paragraphs: [t('idea.count.shoe'), t('idea.count.text')],
        picture: {
          groups: [
            counted('2s', '3h', '4c', '5d', '6s'),
            counted('7h', '8c', '9d'),
            counted('Ts', 'Jh', 'Qc', 'Kd', 'As'),
          ],
        },
      },
      {
        title: t('idea.trueCount'),
        paragraphs: [t('idea.trueCount.text'), t('idea.trueCount.use', { helps: String(helps) })],
        picture: {
          caption: t('idea.trueCount.picture'),
          signed: true,
          columns: edges.map(({ of, value }) => edgeColumn(signed(of), value)),
        },
      },
      ...tries.map((play) => ({ play, counted: true })),
      running(['5s', 'Kh', '3c', '8d', '6h'], [-2, -1]),
      running(['As', '4h', 'Qc', '9d', 'Ts'], [2, 4]),
      {
        question: t('ask.trueCount', figures),
        ...among(answer, [count, 2 * count], signed),
        because: t('ask.trueCount.because', { ...figures, answer: signed(answer) }),
      },
      { question: t('ask.shuffle'), ...yesOrNo(false), because: t('ask.shuffle.because') },
    ];
  },
};
