import { MISTAKE_BANDS } from '@shared/game/advice';
import { ACE, type Card, DECK, RANKS, type Suit, TEN } from '@shared/game/cards';
import { bestAction, type Chart, ranked, type Values } from '@shared/game/chart';
import { isTaughtBy, type Lesson, type LessonId, lessonOf, type Stack } from '@shared/game/lessons';
import { expectOk } from '@shared/ipc/result';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { kindOf, numberOf, ruleFor, type RuleOfThumb } from '@shared/game/thumb';
import { valuesOf } from '../../analysis/advice';
import { traceRound } from '../../engine/position';
import { LESSON_BETS, stackedShoe } from '../hands/stacking';
import { type WeighedCell, weighedCells } from './thumb-cells';

/** To feel a high hand, a low one and a blackjack. Nothing is right or wrong yet. */
const FIRST_HANDS: Stack[] = [
  { hand: ['Qs', '9h'], dealer: ['8d'] },
  { hand: ['4s', '3h'], dealer: ['9d'] },
  { hand: ['As', 'Kh'], dealer: ['5d'] },
];

const INSURED: Stack[] = [
  { hand: ['Qs', 'Th'], dealer: ['Ad'] },
  { hand: ['Js', '9h'], dealer: ['Ad'] },
];

/** Where only 11 may be doubled, its neighbours keep the answer from being always the same. */
const NEAR_ELEVEN = ['hard-10', 'hard-12'];

const isStiff = ({ row }: WeighedCell): boolean => kindOf(row) === 'hard' && numberOf(row) >= 12;

/** The hands that a lesson is about, whether or not its action is right for them. */
const SUBJECTS: Partial<Record<LessonId, (cell: WeighedCell) => boolean>> = {
  stand: isStiff,
  soft: ({ row }) => kindOf(row) === 'soft',
  double: ({ row, values }) => kindOf(row) !== 'pair' && ('double' in values || NEAR_ELEVEN.includes(row)),
  split: ({ row }) => kindOf(row) === 'pair',
  giveUp: (cell) => isStiff(cell) && ('surrender' in cell.values || cell.up === ACE || cell.up === TEN),
};

function margin(values: Values): number {
  const [[, best], [, second]] = ranked(values);
  return best - second;
}

/** No beginner is marked wrong over a close call. */
const isClear = (values: Values, action: Action): boolean =>
  bestAction(values) === action && margin(values) >= MISTAKE_BANDS.mistake;

function stackFor({ row, up }: WeighedCell, [low, high]: [number, number]): Stack {
  const card = (points: number, suit: Suit, court: number): Card =>
    `${RANKS[points - 1 + (points === TEN ? court % 4 : 0)]}${suit}`;
  return {
    hand: [card(high, 's', up), card(low, 'h', row === 'hard-20' ? up + 1 : up)],
    dealer: [card(up, 'd', low)],
  };
}

/** A hand of the cell for whose very cards the analyser is as clear as the chart. */
function clearHand(rules: Rules, cell: WeighedCell): Stack | undefined {
  return cell.hands
    .map(({ points }) => stackFor(cell, points))
    .find((stack) => {
      const setup = { rules, bankroll: null, bets: LESSON_BETS, deck: stackedShoe(rules, stack, DECK) };
      const { positions } = expectOk(traceRound(setup, cell.up === ACE ? ['decline'] : []));
      return isClear(valuesOf(positions[positions.length - 1]), cell.best);
    });
}

/** Hands on which the rules taught so far, the chart and the exact values all agree. */
export function handsFor(
  rules: Rules,
  chart: Chart,
  thumbs: RuleOfThumb[],
  lesson: LessonId,
): Pick<Lesson, 'tries' | 'checks'> {
  if (lesson === 'cards') return { tries: FIRST_HANDS, checks: [] };
  const subject = SUBJECTS[lesson];
  const ruleOf = (cell: WeighedCell): RuleOfThumb | undefined =>
    ruleFor(
      thumbs,
      cell,
      ranked(cell.values).map(([action]) => action),
    );
  const cells = weighedCells(rules, chart).filter(
    (cell) =>
      cell.chance > 0 &&
      (subject?.(cell) ?? true) &&
      isTaughtBy(lesson, cell.best) &&
      isClear(cell.values, ruleOf(cell)?.action ?? 'hit'),
  );
  // A hand shows one of the lesson's rules at work, or else where they stop.
  const shows = (cell: WeighedCell): RuleOfThumb | undefined => {
    const rule = ruleOf(cell);
    return rule && (!subject || lessonOf(rule) === lesson) ? rule : undefined;
  };
  const ownAction = thumbs.find((rule) => lessonOf(rule) === lesson)?.action;
  const temptation = ({ values, best }: WeighedCell): number =>
    (values[ownAction ?? 'hit'] ?? -1) - (values[best] ?? 0);
  const interest = (cell: WeighedCell): number =>
    shows(cell) ? cell.chance * margin(cell.values) : cell.chance * Math.exp(20 * temptation(cell));

  const picked: WeighedCell[] = [];
  /** The most interesting hand left of those least like the ones before. */
  function take(atWork: boolean, againstAce: boolean): Stack[] {
    const likeness = (cell: WeighedCell): number =>
      (Boolean(shows(cell)) === atWork ? 0 : 1000) +
      10 * picked.filter((each) => shows(each) === shows(cell)).length +
      picked.filter(({ row }) => row === cell.row).length +
      picked.filter(({ up }) => up === cell.up).length;
    const left = cells.filter((cell) => !picked.includes(cell) && (againstAce || cell.up !== ACE));
    for (const cell of left.sort((a, b) => likeness(a) - likeness(b) || interest(b) - interest(a))) {
      const stack = clearHand(rules, cell);
      picked.push(cell);
      if (stack) return [stack];
    }
    return [];
  }
  // An ace brings the question of insurance, which only that lesson has explained.
  const hands = (pattern: boolean[]): Stack[] =>
    pattern.flatMap((atWork) => take(atWork, lesson === 'giveUp'));
  if (!subject) return { tries: hands([true, false, true]), checks: [] };
  if (lesson === 'giveUp') {
    const [first, second] = INSURED;
    return {
      tries: [...hands([true, false, true]), first],
      checks: [...hands([false, true, false]), second],
    };
  }
  const flip = lesson === 'soft' || lesson === 'split';
  return { tries: hands([true, true, false, true]), checks: hands([flip, !flip, true, false]) };
}
