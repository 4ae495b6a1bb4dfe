import { ACE, DECK, pointsOf, type Rank, RANKS } from '@shared/game/cards';
import { type CellAddress, cellKey, type Chart, ranked, ROWS_BY_KIND, UP_CARDS } from '@shared/game/chart';
import type { Bar, Lesson, LessonId } from '@shared/game/lessons';
import type { Action } from '@shared/game/actions';
import { type Rules, TABLES } from '@shared/game/rules';
import { NONE_DEALT, withCards } from '@shared/game/shoe';
import { numberOf, type RuleOfThumb } from '@shared/game/thumb';
import { dealerOutcomes } from '../../analysis/chances';
import { chartFor, edgeOf } from '../../analysis/chart';
import { Dealer } from '../../analysis/values/dealer';
import { cardsOf } from '../../analysis/values/solver';
import { Unseen } from '../../analysis/values/unseen';
import { handsFor } from './lesson-hands';

const TRUE_COUNTS = [-4, -2, 0, 2, 4];
const LOW_RANKS: Rank[] = ['4', '2', '6', '3', '5'];
const HIGH_RANKS: Rank[] = ['T', 'J', 'A', 'Q', 'K'];

const barsOf = (each: number[], valueOf: (of: number) => number): Bar[] =>
  each.map((of) => ({ of, value: valueOf(of) }));

const ownBust = (total: number): number =>
  DECK.filter((card) => total + pointsOf(card) > 21).length / DECK.length;

function dealerBust(rules: Rules, up: number): number {
  const dealer = new Dealer(rules, up, new Unseen(rules, NONE_DEALT, cardsOf([up])));
  return dealerOutcomes(dealer, rules.holeCard === 'peek').bust;
}

/** The edge with just enough low or high cards gone to make about this true count. */
function edgeAt(rules: Rules, trueCount: number): number {
  const ranks = trueCount > 0 ? LOW_RANKS : HIGH_RANKS;
  const gone = Array.from({ length: Math.abs(trueCount) * rules.decks }, (_, at) =>
    RANKS.indexOf(ranks[at % ranks.length]),
  );
  return edgeOf(
    rules,
    withCards(
      NONE_DEALT,
      gone.map((rank) => DECK[rank]),
    ),
  );
}

function figuresFor(rules: Rules, chart: Chart, lesson: LessonId): Lesson['figures'] {
  /** What an action gains over the best of the others. No bar where it is not allowed. */
  const gain = (of: number, cell: CellAddress, action: Action, over?: Action): Bar[] => {
    const { values } = chart.cells[cellKey(cell)];
    const [[, other]] = ranked(values).filter(([each]) => (over ? each === over : each !== action));
    const own = values[action];
    return own === undefined ? [] : [{ of, value: own - other }];
  };
  switch (lesson) {
    case 'cards':
      return {};
    case 'stand':
      return {
        ownBust: barsOf([11, 12, 13, 14, 15, 16, 17, 18, 19, 20], ownBust),
        dealerBust: barsOf(UP_CARDS, (up) => dealerBust(rules, up)),
      };
    case 'soft':
      return {
        gain: ROWS_BY_KIND.soft.flatMap((row) => gain(numberOf(row), { row, up: 7 }, 'hit', 'stand')),
      };
    case 'double':
      return { gain: UP_CARDS.flatMap((up) => gain(up, { row: 'hard-11', up }, 'double')) };
    case 'split':
      return { gain: ROWS_BY_KIND.pair.flatMap((row) => gain(numberOf(row), { row, up: 6 }, 'split')) };
    case 'giveUp':
      return { gain: UP_CARDS.flatMap((up) => gain(up, { row: 'hard-16', up }, 'surrender')) };
    case 'cost':
      return { tableEdges: Object.values(TABLES).map((table, of) => ({ of, value: chartFor(table).edge })) };
    case 'counting':
      return {
        countEdges: barsOf(TRUE_COUNTS, (count) => (count === 0 ? chart.edge : edgeAt(rules, count))),
      };
  }
}

export const lessonAt = (rules: Rules, chart: Chart, thumbs: RuleOfThumb[], lesson: LessonId): Lesson => ({
  edge: chart.edge,
  insurance: chart.cells[cellKey({ row: 'insurance', up: ACE })].values.insure as number,
  thumbs,
  figures: figuresFor(rules, chart, lesson),
  ...handsFor(rules, chart, thumbs, lesson),
});
