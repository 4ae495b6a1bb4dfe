import { type Hundredths, sum } from '@shared/game/money';
import { type Box, BOXES } from '@shared/game/round';
import type { PlacedHand, StakeSpot } from './layout';
import { homeOf, type Stage } from './stage';

export interface PlacedBox extends StakeSpot {
  /** The box's number, or a split hand's id. */
  id: number;
  box: Box;
  /** What lies in this ring, and on the box with all its hands. */
  amount: Hundredths;
  total: Hundredths;
  /** Out of play, and in the way of the hands that are in it. */
  hidden?: boolean;
}

/** Between rounds the boxes never move, so that a second press lands where the first did. */
export const boxesAtHome = (stage: Stage, bets: Hundredths[]): PlacedBox[] =>
  BOXES.map((box) => {
    const amount = bets[box - 1] ?? 0;
    return { ...homeOf(stage, box), radius: stage.boxRadius, id: box, box, amount, total: amount };
  });

/** In a round a box lies under its hand, and each split hand has a ring of its own. */
export function boxesInPlay(stage: Stage, hands: PlacedHand[]): PlacedBox[] {
  const playing = hands.map(({ hand: { id, box, stake }, spot }) => {
    const total = sum(hands.map(({ hand }) => (hand.box === box ? hand.stake : 0)));
    return { ...spot, id, box, amount: stake, total };
  });
  const idle = boxesAtHome(stage, [])
    .filter(({ box }) => !playing.some((each) => each.box === box))
    .map((each) => ({ ...each, hidden: playing.length > 1 || playing[0]?.box !== 2 }));
  return [...playing, ...idle].sort((a, b) => a.id - b.id);
}
