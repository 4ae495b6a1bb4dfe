import { ACE, type Card, pointsOf, RANKS, TEN } from '@shared/game/cards';
import { sum } from '@shared/game/money';
import { RULE_OPTIONS, type Rules } from '@shared/game/rules';
import { cardsOfARank, type Dealt } from '@shared/game/shoe';

/** A search takes out one hand, and for a split up to two more pair cards for each resplit, and the twin. */
const MOST_PAIR_CARDS = 2 * (Math.max(...RULE_OPTIONS.splitHands) - 2) + 1;

/** One more than a search can take of a rank from 3 up, so no digit of a key spills into the next. */
const BASE = Math.floor(21 / 3) + MOST_PAIR_CARDS + 1;
const PLACE = Array.from({ length: TEN + 1 }, (_, points) => (points < 3 ? 0 : BASE ** (points - 3)));

/** The cards the player has not seen, counted by points. A search takes cards out, and puts them back. */
export class Unseen {
  readonly counts = new Int32Array(TEN + 1);
  size: number;
  /** Names the cards from 3 up that a search has taken out, in any order. */
  largeKey = 0;

  constructor(rules: Rules, dealt: Dealt, seen: readonly Card[] = []) {
    RANKS.forEach((rank, index) => {
      this.counts[pointsOf(`${rank}s`)] += cardsOfARank(rules) - dealt[index];
    });
    for (const card of seen) this.counts[pointsOf(card)]--;
    this.size = sum([...this.counts]);
  }

  remove(points: number): void {
    this.counts[points]--;
    this.size--;
    this.largeKey += PLACE[points];
  }

  restore(points: number): void {
    this.counts[points]++;
    this.size++;
    this.largeKey -= PLACE[points];
  }

  /** Works something out with one card less. */
  without<T>(points: number, work: () => T): T {
    this.remove(points);
    const result = work();
    this.restore(points);
    return result;
  }

  chanceOf(points: number): number {
    return this.counts[points] / this.size;
  }

  /** The mean over the next card, which is out while its value is worked out. */
  meanOverNext(valueOf: (points: number) => number): number {
    let mean = 0;
    for (let points = ACE; points <= TEN; points++) {
      if (this.counts[points] > 0)
        mean += this.chanceOf(points) * this.without(points, () => valueOf(points));
    }
    return mean;
  }
}
