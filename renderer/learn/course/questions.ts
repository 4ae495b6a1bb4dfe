import { type Card, pointsOf, totalOf } from '@shared/game/cards';
import { type Lesson, LESSON_BET, type LessonId } from '@shared/game/lessons';
import { sum } from '@shared/game/money';
import type { Rules } from '@shared/game/rules';
import { DECK_SIZE, hiLoOf, trueCount } from '@shared/game/shoe';
import { credits, number, signed, signedCredits } from '../../words/format';
import { t } from '../../words/language';
import { edgeInWords } from '../../words/rules';
import { expectedAfter } from './long-run';
import type { QuizQuestion } from './pictures';

type Answers = Pick<QuizQuestion, 'answers' | 'right'>;

/** In rising order, so that the right answer has no place of its own. */
function among(right: number, wrong: number[], format: (value: number) => string): Answers {
  const all = [...new Set([right, ...wrong])].sort((a, b) => a - b);
  return { answers: all.map(format), right: all.indexOf(right) };
}

const yesOrNo = (yes: boolean): Answers => ({ answers: [t('ask.yes'), t('ask.no')], right: yes ? 0 : 1 });

const winOrLose = (net: number): Answers => ({
  answers: [t('ask.win'), t('ask.even'), t('ask.lose')],
  right: 1 - Math.sign(net),
});

function cardsQuestions({ blackjack }: Rules): QuizQuestion[] {
  const total = (cards: Card[], wrong: number[], because: string): QuizQuestion => ({
    text: t('ask.total'),
    cards,
    ...among(totalOf(cards).total, wrong, number),
    because,
  });
  const any21 = blackjack === 'any-21';
  return [
    total(['Ks', '7h'], [7, 20], t('ask.total.king')),
    total(['As', '9h', '5c'], [16, 25], t('ask.total.ace')),
    { text: t('ask.tie'), ...winOrLose(0), because: t('ask.tie.because') },
    {
      text: t('ask.blackjack'),
      cards: ['9s', '7h', '5c'],
      ...yesOrNo(any21),
      because: t('ask.blackjack.because', { any21: String(any21) }),
    },
  ];
}

function costQuestions({ edge }: Lesson): QuizQuestion[] {
  const [rounds, expected] = [2000, Math.round(expectedAfter(2000, edge))];
  return [
    { text: t('ask.here'), ...winOrLose(edge), because: edgeInWords(edge) },
    { text: t('ask.casino'), ...winOrLose(-1), because: t('ask.casino.because') },
    {
      text: t('ask.expected', {
        thousand: signedCredits(Math.round(expectedAfter(1000, edge))),
        rounds,
        bet: credits(LESSON_BET),
      }),
      ...among(expected, [0, Math.round(expected / 2)], signedCredits),
      because: t('ask.expected.because'),
    },
    { text: t('ask.system'), ...yesOrNo(false), because: t('ask.system.because') },
  ];
}

function countingQuestions({ decks }: Rules): QuizQuestion[] {
  const running = (cards: Card[], off: number[]): QuizQuestion => {
    const tags = cards.map((card) => hiLoOf(pointsOf(card)));
    const count = sum(tags);
    return {
      text: t('ask.running'),
      cards,
      ...among(
        count,
        off.map((by) => count + by),
        signed,
      ),
      because: t('ask.running.because', { tags: tags.map(signed).join(', '), count: signed(count) }),
    };
  };
  const [count, left] = decks > 2 ? [6, 3] : [3, decks * 0.75];
  const answer = trueCount({ count, unseen: left * DECK_SIZE });
  const figures = { count: signed(count), left };
  return [
    running(['5s', 'Kh', '3c', '8d', '6h'], [-2, -1]),
    running(['As', '4h', 'Qc', '9d', 'Ts'], [2, 4]),
    {
      text: t('ask.trueCount', figures),
      ...among(answer, [count, 2 * count], signed),
      because: t('ask.trueCount.because', { ...figures, answer: signed(answer) }),
    },
    { text: t('ask.shuffle'), ...yesOrNo(false), because: t('ask.shuffle.because') },
  ];
}

/** The check of a lesson that teaches no decision. */
export function questionsOf(id: LessonId, rules: Rules, lesson: Lesson): QuizQuestion[] {
  if (id === 'cards') return cardsQuestions(rules);
  if (id === 'cost') return costQuestions(lesson);
  return id === 'counting' ? countingQuestions(rules) : [];
}
