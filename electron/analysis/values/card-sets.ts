// Every set of cards that adds up to 21 or less, numbered from the empty one up in order of size.
// A hand or a dealer's draw is one such number, whatever the shoe and the order of its cards.
import { ACE, TEN } from '@shared/game/cards';

export const NO_CARDS = 0;

/** Wide enough for the most of one rank that a set can hold, which is 21 aces. */
const BASE = 22;

function listSets(): { points: number[][]; grown: Int16Array } {
  const points: number[][] = [[]];
  const keys = [0];
  const lows = [0];
  const byKey = new Map<number, number>();
  const grown: number[] = [];
  for (let set = NO_CARDS; set < points.length; set++) {
    for (let card = ACE, place = 1; card <= TEN; card++, place *= BASE) {
      const key = keys[set] + place;
      if (lows[set] + card <= 21 && !byKey.has(key)) {
        byKey.set(key, points.push([...points[set], card]) - 1);
        keys.push(key);
        lows.push(lows[set] + card);
      }
      grown.push(byKey.get(key) ?? -1);
    }
  }
  return { points, grown: Int16Array.from(grown) };
}

const { points, grown } = listSets();

/** The points of each set's cards, ascending: smaller sets come first, so that is how it was first reached. */
export const CARD_SETS: readonly (readonly number[])[] = points;

/** The set with one more card, which must not take it over 21. */
export const withCard = (set: number, card: number): number => grown[set * TEN + card - 1];

export const setOf = (cards: readonly number[]): number => cards.reduce(withCard, NO_CARDS);
