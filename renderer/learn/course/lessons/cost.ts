import { LESSON_BET } from '@shared/game/lessons';
import { CREDIT, type Hundredths } from '@shared/game/money';
import { sayTable } from '@shared/game/phrases';
import { tableOf, TABLES } from '@shared/game/rules';
import { credits, signedCredits } from '../../../words/format';
import { t, word } from '../../../words/language';
import { edgeInWords } from '../../../words/rules';
import { among, BELOW_ACE, edgeColumn, winOrLose, yesOrNo } from './parts';
import type { Lesson } from './steps';

/** Rounded once, to whole credits a thousand rounds, so that the lesson's amounts are exact multiples of each other. */
const expectedAfter = (rounds: number, edge: number): Hundredths =>
  (Math.round((1000 * LESSON_BET * edge) / CREDIT) * CREDIT * rounds) / 1000;

export const cost: Lesson = {
  needs: () => ({
    figure: 'tableEdges',
    hands: { ups: BELOW_ACE, tries: ['rule', 'limit', 'rule'], check: [] },
  }),
  steps({ rules, chart: { edge }, figure, tries }) {
    const [rounds, thousand] = [2000, expectedAfter(1000, edge)];
    const tables = figure.map(({ of, value }) =>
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
            return { label: t('count.rounds', { count }), value, text: signedCredits(value) };
          }),
        },
      },
      ...tries.map((play) => ({ play })),
      { question: t('ask.here'), ...winOrLose(edge), because: edgeInWords(edge) },
      { question: t('ask.casino'), ...winOrLose(-1), because: t('ask.casino.because') },
      {
        question: t('ask.expected', {
          thousand: signedCredits(thousand),
          rounds,
          bet: credits(LESSON_BET),
        }),
        ...among(expectedAfter(rounds, edge), [0, thousand], signedCredits),
        because: t('ask.expected.because'),
      },
      { question: t('ask.system'), ...yesOrNo(false), because: t('ask.system.because') },
    ];
  },
};
