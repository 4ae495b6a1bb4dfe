import type { Card } from '@shared/game/cards';
import { RUN_LENGTHS } from '@shared/ipc/drills';
import type { Rules } from '@shared/game/rules';
import { DECK_SIZE, NONE_DEALT, type ShoeView, shoeView, trueCount, withCards } from '@shared/game/shoe';
import { type RandomBelow, shuffledDeck } from '../../engine/shuffle';

const HELD_BACK = 7;

/** A smaller running count leaves nothing to divide, and a larger true one is hardly ever met. */
const WORTH_ASKING = { leastRunning: 2, mostTrue: 9 };

export const countdown = (random: RandomBelow): Card[] => shuffledDeck(random).slice(HELD_BACK);

/** Real shuffles, dealt down by whole half decks, or by quarters from a small shoe. No question comes twice. */
export function trueCounts(rules: Rules, cut: number, random: RandomBelow): ShoeView[] {
  const step = DECK_SIZE / (rules.decks > 2 ? 2 : 4);
  const asked = new Map<string, ShoeView>();
  while (asked.size < RUN_LENGTHS.trueCount) {
    const seen = shuffledDeck(random, rules.decks).slice(0, step * (1 + random(Math.floor(cut / step))));
    const shoe = shoeView(rules, withCards(NONE_DEALT, seen));
    if (
      Math.abs(shoe.count) >= WORTH_ASKING.leastRunning &&
      Math.abs(trueCount(shoe)) <= WORTH_ASKING.mostTrue
    )
      asked.set(`${shoe.count} ${shoe.unseen}`, shoe);
  }
  return [...asked.values()];
}
