// The hands that a table's chart teaches, and the questions that ask them.
import type { Action } from '@shared/game/actions';
import { ACE, TEN } from '@shared/game/cards';
import { type CellAddress, cellKey, type Chart, chartChoice, type ChartRow } from '@shared/game/chart';
import { sum } from '@shared/game/money';
import type { Question } from '@shared/game/question';
import type { ChartHand } from '../../store/history/hand-memory';

export const handAt = (chart: Chart, { row, up }: CellAddress, open: readonly Action[]): ChartHand => ({
  row,
  up,
  play: chartChoice(chart.cells[cellKey({ row, up })], open),
});

/** A cell's own play and, for a total, what is left when a third card has closed that. */
export function isTaught(chart: Chart, hand: ChartHand): boolean {
  const cell = chart.cells[cellKey(hand)];
  const isTotal = /^(hard|soft)/.test(hand.row);
  return hand.play === cell.best || (isTotal && hand.play === chartChoice(cell, ['hit', 'stand']));
}

/** A hard one has no ace. */
function threeCardHands(row: ChartRow): number[][] {
  const [kind, total] = row.split('-');
  const hands: number[][] = [];
  for (const first of kind === 'soft' ? [ACE] : kind === 'hard' ? [2, 3, 4, 5, 6] : []) {
    for (let second = first; second <= TEN; second++) {
      const third = Number(total) - sum([first, second, kind === 'soft' ? 10 : 0]);
      if (third >= second && third <= TEN) hands.push([first, second, third]);
    }
  }
  return hands;
}

/**
 * Groups of questions in a cell, the plainest first: two cards that play as the cell does, three cards, a split
 * hand, and any two. Not all can be dealt at every table.
 */
export function questionsIn(chart: Chart, { row, up }: CellAddress): Question[][] {
  const { hands, best } = chart.cells[cellKey({ row, up })];
  const asking = (all: number[][], split = false): Question[] =>
    all.map((points) => ({ cell: { row, up }, points, split }));
  if (row === 'insurance') return [asking([[]])];
  const twoCards = hands.map(({ points }) => points);
  const typical = twoCards.filter((_, index) => hands[index].best === best);
  return [asking(typical), asking(threeCardHands(row)), asking(twoCards, true), asking(twoCards)];
}
