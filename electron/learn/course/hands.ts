import type { Action } from '@shared/game/actions';
import { MISTAKE_BANDS } from '@shared/game/advice';
import { bestAction, type Chart, ranked, rankingOf, type Values } from '@shared/game/chart';
import { isTaughtBy, type LessonId, lessonOf, type Stack } from '@shared/game/lessons';
import type { Rules } from '@shared/game/rules';
import { ruleFor, type RuleOfThumb } from '@shared/game/thumb';
import type { Material, Needs } from '@shared/ipc/course';
import { valuesOf } from '../../analysis/advice';
import { positionKey, positionOf } from '../../engine/position';
import { dealQuestion } from '../hands/stacking';
import { type WeighedCell, weighedCells } from './thumb-cells';

interface Hand {
  key: string;
  stack: Stack;
}

function margin(values: Values): number {
  const [[, best], [, second]] = ranked(values);
  return best - second;
}

/** No beginner is marked wrong over a close call. */
const isClear = (values: Values, action: Action): boolean =>
  bestAction(values) === action && margin(values) >= MISTAKE_BANDS.mistake;

/** A hand of the cell for whose very cards the analyser is as clear as the chart. */
function clearHand(rules: Rules, cell: WeighedCell): Hand | undefined {
  for (const { points } of cell.hands) {
    const round = dealQuestion(rules, { cell, points, split: false });
    const position = round && positionOf(round);
    if (position && isClear(valuesOf(position), cell.best))
      return { key: positionKey(position), stack: { hand: position.hand, dealer: [round.dealer[0]] } };
  }
}

/** Hands on which the rules taught so far, the chart and the exact values all agree. */
export function handsFor(
  rules: Rules,
  chart: Chart,
  thumbs: RuleOfThumb[],
  lesson: LessonId,
  { rows, ups, tries, check }: NonNullable<Needs['hands']>,
): Pick<Material, 'tries' | 'check'> {
  const ruleOf = (cell: WeighedCell): RuleOfThumb | undefined => ruleFor(thumbs, cell, rankingOf(cell));
  const cells = weighedCells(rules, chart).filter(
    (cell) =>
      cell.chance > 0 &&
      (!rows || rows.includes(cell.row)) &&
      ups.includes(cell.up) &&
      isTaughtBy(lesson, cell.best) &&
      isClear(cell.values, ruleOf(cell)?.action ?? 'hit'),
  );
  // A hand shows one of the lesson's rules at work, or else where they stop.
  const shows = (cell: WeighedCell): RuleOfThumb | undefined => {
    const rule = ruleOf(cell);
    return rule && (!rows || lessonOf(rule) === lesson) ? rule : undefined;
  };
  const ownAction = thumbs.find((rule) => lessonOf(rule) === lesson)?.action;
  const temptation = ({ values, best }: WeighedCell): number =>
    (values[ownAction ?? 'hit'] ?? -1) - (values[best] ?? 0);
  const interest = (cell: WeighedCell): number =>
    shows(cell) ? cell.chance * margin(cell.values) : cell.chance * Math.exp(20 * temptation(cell));

  const picked: WeighedCell[] = [];
  /** The most interesting hand left of those least like the ones before. */
  function take(wanted: 'rule' | 'limit'): Hand[] {
    const likeness = (cell: WeighedCell): number =>
      (Boolean(shows(cell)) === (wanted === 'rule') ? 0 : 1000) +
      10 * picked.filter((each) => shows(each) === shows(cell)).length +
      picked.filter(({ row }) => row === cell.row).length +
      picked.filter(({ up }) => up === cell.up).length;
    const left = cells.filter((cell) => !picked.includes(cell));
    for (const cell of left.sort((a, b) => likeness(a) - likeness(b) || interest(b) - interest(a))) {
      const hand = clearHand(rules, cell);
      picked.push(cell);
      if (hand) return [hand];
    }
    return [];
  }
  return {
    tries: tries.flatMap(take).map(({ stack }) => stack),
    check: check.flatMap(take).map(({ key }) => key),
  };
}
