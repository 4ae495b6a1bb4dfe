// Rounds dealt up to a decision of the chart, which nobody has played.
import { ACE, type Card, RANKS, type Suit, TEN } from '@shared/game/cards';
import { type CellAddress, cellKey, type Chart, type ChartRow } from '@shared/game/chart';
import { CREDIT, sum } from '@shared/game/money';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { type Position, positionKey, positionOf } from '../../engine/position';
import { foldRound } from '../../engine/round';
import type { Round } from '../../engine/state';
import { spotOf } from '../../store/history/choices';

export const keyOf = (round: Round): string => positionKey(positionOf(round) as Position);

/** Null if these points, the smallest first, make no such decision. */
function dealt(rules: Rules, { row, up }: CellAddress, points: number[]): Round | null {
  // A suit for each place keeps the cards apart. Two ten-values are alike in rank only as a pair.
  const card = (each: number, suit: Suit, step = 0): Card =>
    `${RANKS[each - 1 + (each === TEN ? (up + points[0] + step) % 4 : 0)]}${suit}`;
  const [first, second, ...third] = points;
  const hole = rules.holeCard === 'none' ? [] : [card(third[0] === 2 ? 3 : 2, 'c')];
  const deck = [card(first, 's'), card(up, 'd', 2), card(second, 'h', Number(row === 'hard-20')), ...hole];
  deck.push(...third.map((each) => card(each, 'c')));
  const insurance: Action[] = up === ACE && row !== 'insurance' ? ['decline'] : [];
  const setup = { rules, bankroll: null, bets: [0, 10 * CREDIT, 0], deck };
  const folded = foldRound(setup, [...insurance, ...third.map((): Action => 'hit')]);
  return folded.ok && positionOf(folded.value)?.cell.row === row ? folded.value : null;
}

/** The round that `keyOf` gave this key for, if it is one from the chart. */
export function dealKey(rules: Rules, key: string): Round | null {
  if (key === 'insurance') return dealt(rules, { row: key, up: ACE }, [9, TEN]);
  const [, row, up, points] = /^(\S+) (10|[1-9]) ((?:10|[1-9])(?:\+(?:10|[1-9])){1,2})$/.exec(key) ?? [];
  const round = row
    ? dealt(rules, { row: row as ChartRow, up: Number(up) }, points.split('+').map(Number))
    : null;
  return round && keyOf(round) === key ? round : null;
}

/** A soft one has a single ace, and a hard one none. */
function threeCardHands(row: ChartRow): number[][] {
  const [kind, total] = row.split('-');
  const hands: number[][] = [];
  for (const first of kind === 'soft' ? [ACE] : [2, 3, 4, 5, 6]) {
    for (let second = Math.max(first, 2); second <= TEN; second++) {
      const third = Number(total) - sum([first, second, kind === 'soft' ? 10 : 0]);
      if (third >= second && third <= TEN) hands.push([first, second, third]);
    }
  }
  return hands;
}

/**
 * The keys of a cell's hands of two cards, or of three where only those leave just drawing and standing open.
 * With `typicalOnly`, hands of two cards that play otherwise than their cell are left out.
 */
export function keysIn(
  rules: Rules,
  chart: Chart,
  cell: CellAddress,
  { plain = false, typicalOnly = false } = {},
): string[] {
  if (cell.row === 'insurance') return cell.up === ACE ? [cell.row] : [];
  const { hands, values, best } = chart.cells[cellKey(cell)];
  // Where any two ten-values are a pair, a hard 20 takes three cards.
  const needsThree =
    (plain && !spotOf(cell, Object.keys(values)).plain) ||
    (cell.row === 'hard-20' && rules.splitBy === 'value');
  const all = needsThree
    ? threeCardHands(cell.row)
    : hands.filter((hand) => !typicalOnly || hand.best === best).map(({ points }) => points);
  return all.map((points) => `${cellKey(cell)} ${points.join('+')}`);
}
