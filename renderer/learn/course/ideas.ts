import { type Card, totalOf } from '@shared/game/cards';
import { type Bar, type Lesson, LESSON_BET, type LessonId, lessonOf } from '@shared/game/lessons';
import { INSURANCE_ODDS, netOf } from '@shared/game/payouts';
import type { Rules } from '@shared/game/rules';
import { pointsText } from '../../coach/chart/chart-words';
import { credits, number, percent, roughly, signed, signedCredits } from '../../words/format';
import { t } from '../../words/language';
import { payoutText } from '../../words/rules';
import { costIdeas, countingIdeas } from './long-run';
import type { Bars, CardGroup, Idea } from './pictures';

const bet = (): string => credits(LESSON_BET);

const chances = (caption: string, bars: Bar[], label: (of: number) => string): Bars => ({
  caption,
  signed: false,
  columns: bars.map(({ of, value }) => ({ label: label(of), value, text: percent(value) })),
});

const gains = (caption: string, { figures }: Lesson, label: (of: number) => string = pointsText): Bars => ({
  caption,
  signed: true,
  columns: (figures.gain ?? []).map(({ of, value }) => ({
    label: label(of),
    value,
    text: signed(Math.abs(value) < 0.01 ? 100 * value : Math.round(100 * value)),
  })),
});

function softOrHard(...cards: Card[]): CardGroup {
  const { total, soft } = totalOf(cards);
  return { cards, caption: t(soft ? 'row.soft' : 'row.hard', { total }) };
}

/** The lesson's rules of thumb. A table may have none worth learning. */
function rulesPage(lesson: LessonId, { thumbs }: Lesson): Idea {
  const count = thumbs.filter((rule) => lessonOf(rule) === lesson).length;
  if (count === 0) return { title: t('idea.noRule'), paragraphs: [t('idea.noRule.text')] };
  const otherwise = t(
    lesson === 'stand' || lesson === 'soft' ? 'idea.rules.orDraw' : 'idea.rules.orAsBefore',
  );
  return {
    title: t('idea.rules', { count }),
    paragraphs: [
      lesson === 'stand' ? t('idea.rules.words') : t('idea.rules.table'),
      otherwise,
      t('idea.rules.saves'),
    ],
    picture: 'rules',
  };
}

const cardsIdeas = (rules: Rules): Idea[] => [
  {
    title: t('idea.points'),
    paragraphs: [t('idea.points.aim'), t('idea.points.ace')],
    picture: {
      groups: [
        { cards: ['2c', '7h', 'Ts'], caption: t('idea.points.pips') },
        { cards: ['Jd', 'Qs', 'Kh'], caption: number(10) },
        { cards: ['As'], caption: t('hand.eitherTotal', { low: 1, high: 11 }) },
      ],
    },
  },
  {
    title: t('idea.turns'),
    paragraphs: [t('idea.turns.own'), t('idea.turns.dealer', { dealer: rules.dealer.replaceAll('-', '') })],
    picture: {
      groups: [
        { cards: ['Ks', '9h'], caption: t('idea.turns.stood') },
        { cards: ['Qd', '6c', '8h'], caption: t('idea.turns.bust') },
      ],
    },
  },
  {
    title: t('idea.pay'),
    paragraphs: [
      t('idea.pay.results'),
      t('idea.pay.blackjack', { any21: String(rules.blackjack === 'any-21'), odds: payoutText(rules) }),
      ...(rules.holeCard === 'peek' ? [t('idea.pay.peek')] : []),
    ],
    picture: {
      caption: t('idea.pay.picture', { bet: bet() }),
      signed: true,
      columns: (['blackjack', 'win', 'push', 'lose', 'bust'] as const).map((outcome) => {
        const value = netOf(rules, outcome, LESSON_BET);
        return { label: t(`outcome.${outcome}`), value, text: signedCredits(value) };
      }),
    },
  },
];

function standIdeas(lesson: Lesson): Idea[] {
  const { ownBust = [], dealerBust = [] } = lesson.figures;
  const [most, ...others] = dealerBust.toSorted((a, b) => b.value - a.value);
  const least = others[others.length - 1];
  const upCard = ({ of }: Bar): string => t('thumb.ups.one', { from: String(of) });
  return [
    {
      title: t('idea.risk'),
      paragraphs: [t('idea.risk.safe'), t('idea.risk.low')],
      picture: chances(t('idea.risk.picture'), ownBust, number),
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
      picture: chances(t('idea.upCard.picture'), dealerBust, pointsText),
    },
    rulesPage('stand', lesson),
  ];
}

const softIdeas = (lesson: Lesson): Idea[] => [
  {
    title: t('idea.soft'),
    paragraphs: [t('idea.soft.text'), t('idea.soft.safe')],
    picture: { groups: [softOrHard('As', '5h'), softOrHard('As', '5h', '3c'), softOrHard('As', '5h', 'Kd')] },
  },
  {
    title: t('idea.bolder'),
    paragraphs: [t('idea.bolder.text'), t('idea.gains')],
    picture: gains(t('idea.bolder.picture'), lesson, number),
  },
  rulesPage('soft', lesson),
];

const doubleIdeas = (rules: Rules, lesson: Lesson): Idea[] => [
  {
    title: t('idea.double'),
    paragraphs: [
      t('idea.double.text', {
        any: String(rules.doubleOn === 'any'),
        totals: t(`doubleOn.${rules.doubleOn}`),
      }),
      t('idea.double.when'),
    ],
    picture: gains(t('idea.double.picture'), lesson),
  },
  rulesPage('double', lesson),
];

const splitIdeas = (rules: Rules, lesson: Lesson): Idea[] => [
  {
    title: t('idea.split'),
    paragraphs: [
      t('idea.split.text', { splitBy: rules.splitBy }),
      t('idea.split.limits', { hands: rules.splitHands, double: String(rules.doubleAfterSplit) }),
    ],
    picture: {
      groups: [
        { cards: ['8s', '8h'], caption: t('idea.split.before') },
        { cards: ['8s', 'Kd'], caption: t('idea.split.first') },
        { cards: ['8h', 'Ac'], caption: t('idea.split.second') },
      ],
    },
  },
  {
    title: t('idea.pairs'),
    paragraphs: [t('idea.pairs.text')],
    picture: gains(t('idea.pairs.picture'), lesson),
  },
  rulesPage('split', lesson),
];

function giveUpIdeas(rules: Rules, lesson: Lesson): Idea[] {
  const needed = INSURANCE_ODDS.per / (INSURANCE_ODDS.wins + INSURANCE_ODDS.per);
  // The value of insuring is ½ × (3p − 1).
  const real = needed * (1 + 2 * lesson.insurance);
  const insurance: Idea = {
    title: t('idea.insurance'),
    paragraphs: [
      t('idea.insurance.text'),
      t('idea.insurance.why', { lost: roughly(-200 * lesson.insurance) }),
    ],
    picture: chances(
      t('idea.insurance.picture'),
      [needed, real].map((value, of) => ({ of, value })),
      (of) => t(of === 0 ? 'idea.insurance.needed' : 'idea.insurance.real'),
    ),
  };
  if (!rules.surrender) return [insurance];
  const giveUp: Idea = {
    title: t('idea.giveUp'),
    paragraphs: [
      t('idea.giveUp.text', { notAce: String(rules.surrender === 'not-ace') }),
      t('idea.giveUp.when'),
    ],
    picture: gains(t('idea.giveUp.picture'), lesson),
  };
  return [giveUp, rulesPage('giveUp', lesson), insurance];
}

const IDEAS: Record<LessonId, (rules: Rules, lesson: Lesson) => Idea[]> = {
  cards: cardsIdeas,
  stand: (_, lesson) => standIdeas(lesson),
  soft: (_, lesson) => softIdeas(lesson),
  double: doubleIdeas,
  split: splitIdeas,
  giveUp: giveUpIdeas,
  cost: costIdeas,
  counting: (_, lesson) => countingIdeas(lesson),
};

export const ideasOf = (id: LessonId, rules: Rules, lesson: Lesson): Idea[] => IDEAS[id](rules, lesson);
