// The steps that a press makes, wherever the line has come to. None, where it makes no sense there.
import { type Layout, type LineEnd, NO_BLACKJACK, ranksLeft, type Step } from '@shared/ipc/board';
import { type Rank, RANKS } from '@shared/game/cards';
import type { Action } from '@shared/game/actions';
import { cardOfRank } from '@shared/game/suits';
import { faces } from '../state/layouts';

export const choosing = (action: Action, { view }: LineEnd): Step[] =>
  view.turn && !view.turn.blocked[action] ? [action] : [];

/** At a decision, naming a card means taking it. */
export function naming(rank: Rank, { view, draw, decision }: LineEnd, { seen }: Layout): Step[] {
  const index = RANKS.indexOf(rank);
  const shown = [...seen, ...[view.dealer, ...view.hands].flatMap(({ cards }) => faces(cards))];
  const card = cardOfRank(rank, shown);
  if (draw) return draw.chances[index] > 0 ? [card] : [];
  const comes = decision?.evaluation.nextCards.some(({ points }) => points === Math.min(index + 1, 10));
  return comes && ranksLeft(decision?.layout as Layout)[index] > 0 ? ['hit', card] : [];
}

/** @param lot from 0 up to 1 */
export function drawing(end: LineEnd, layout: Layout, lot = Math.random()): Step[] {
  const { draw } = end;
  if (!draw) return [];
  let left = lot;
  const index = draw.chances.findIndex((chance) => (left -= chance) < 0);
  if (index < 0 && draw.to === 'peek') return [NO_BLACKJACK];
  // The chances can add up to a hair under 1.
  return naming(RANKS[index < 0 ? draw.chances.findLastIndex((chance) => chance > 0) : index], end, layout);
}
