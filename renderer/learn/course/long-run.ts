// The two lessons that are about many rounds, and not about one hand.
import { type Card, pointsOf } from '@shared/game/cards';
import { type Lesson, LESSON_BET } from '@shared/game/lessons';
import { sayTable } from '@shared/game/phrases';
import { CREDIT, type Hundredths } from '@shared/game/money';
import { type Rules, tableOf, TABLES } from '@shared/game/rules';
import { hiLoOf } from '@shared/game/shoe';
import { credits, expectedCredits, signed, signedCredits } from '../../words/format';
import { t, word } from '../../words/language';
import { edgeInWords } from '../../words/rules';
import type { CardGroup, Column, Idea } from './pictures';

export const expectedAfter = (rounds: number, edge: number): Hundredths => rounds * LESSON_BET * edge;

const edgeColumn = (label: string, edge: number): Column => ({
  label,
  value: edge,
  text: expectedCredits(100 * CREDIT * edge),
});

export function costIdeas(rules: Rules, { edge, figures }: Lesson): Idea[] {
  const tables = (figures.tableEdges ?? []).map(({ of, value }) =>
    edgeColumn(word(sayTable(Object.values(TABLES)[of])), value),
  );
  return [
    {
      title: t('idea.edge'),
      paragraphs: [
        t('idea.edge.text', { here: edgeInWords(edge) }),
        t('idea.edge.casinos', { table: sayTable(TABLES.european) }),
      ],
      picture: {
        caption: t('idea.edge.picture'),
        signed: true,
        columns: tableOf(rules) === 'custom' ? [...tables, edgeColumn(t('idea.edge.here'), edge)] : tables,
      },
    },
    {
      title: t('idea.longRun'),
      paragraphs: [t('idea.longRun.text'), t('idea.longRun.systems')],
      picture: {
        caption: t('idea.longRun.picture', { bet: credits(LESSON_BET) }),
        signed: true,
        columns: [100, 1000, 5000].map((count) => {
          const value = expectedAfter(count, edge);
          return { label: t('count.rounds', { count }), value, text: signedCredits(Math.round(value)) };
        }),
      },
    },
  ];
}

const counted = (...cards: Card[]): CardGroup => ({ cards, caption: signed(hiLoOf(pointsOf(cards[0]))) });

export function countingIdeas({ figures }: Lesson): Idea[] {
  const edges = figures.countEdges ?? [];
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
  ];
}
