import { ACE, highTotal, TEN } from '@shared/game/cards';
import { sum } from '@shared/game/money';
import { dealerDraws, type Rules } from '@shared/game/rules';
import { cardsOfARank } from '@shared/game/shoe';
import { CARD_SETS, NO_CARDS, setOf, withCard } from './card-sets';

/** A slot names "the nth card of these points": its factor is how many such cards are then left. Six 3s is the most. */
export const SLOTS_PER_POINTS = 6;

/** Each card adds a point or more, and no dealer draws past 17. */
export const MOST_DRAWS = 17;

/**
 * Every set of cards that takes one up card to a total of 17 to 21. All orders of a set are
 * equally likely, so it is listed once, with the number of orders in which the dealer draws it.
 *
 * A set's cards from 3 up are its stem: a shorter stem plus one card, so weighing one takes one
 * multiplication. Stem 0 is empty, and parents come before their children. Sets with the same
 * total, size, aces and twos share a term.
 */
export interface DealerDraws {
  stemParent: Int32Array;
  stemSlot: Int32Array;
  setStem: Int32Array;
  setTerm: Int32Array;
  setOrders: Float64Array;
  termAces: Int32Array;
  termTwos: Int32Array;
  termSize: Int32Array;
  /** The terms of a total run from its entry here to the next total's. */
  firstTerm: number[];
  /** The most cards that the dealer draws, to a bust or not. */
  longest: number;
}

interface DrawnSet {
  /** Ascending. */
  points: readonly number[];
  total: number;
  orders: number;
}

const listed = new Map<string, DealerDraws>();

export function dealerDrawsFor(rules: Rules, up: number): DealerDraws {
  const copies = Math.min(cardsOfARank(rules), MOST_DRAWS);
  const key = `${rules.dealer} ${up} ${copies}`;
  const draws = listed.get(key) ?? listDraws(rules.dealer, up, copies);
  listed.set(key, draws);
  return draws;
}

const countOf = (points: readonly number[], wanted: number): number =>
  points.filter((each) => each === wanted).length;

/** Smaller sets come first, so all the orders of a set are counted before it is drawn to. */
function listDraws(rule: Rules['dealer'], up: number, copies: number): DealerDraws {
  const finished: DrawnSet[] = [];
  const orders = new Float64Array(CARD_SETS.length);
  orders[NO_CARDS] = 1;
  let longest = 0;
  CARD_SETS.forEach((points, set) => {
    if (orders[set] === 0) return;
    const held = [up, ...points];
    const low = sum(held);
    const total = highTotal(low, held.includes(ACE));
    if (dealerDraws(rule, { total, soft: total > low })) {
      longest = points.length + 1;
      for (let card = ACE; card <= TEN && low + card <= 21; card++) {
        if (countOf(held, card) < copies) orders[withCard(set, card)] += orders[set];
      }
    } else finished.push({ points, total, orders: orders[set] });
  });
  return { ...flatten(finished.sort((a, b) => a.total - b.total)), longest };
}

function flatten(sets: DrawnSet[]): Omit<DealerDraws, 'longest'> {
  const stems = new Map([[NO_CARDS, 0]]);
  const stemParent = [0];
  const stemSlot = [0];
  function stemOf(points: number[]): number {
    const known = stems.get(setOf(points));
    if (known !== undefined) return known;
    const last = points[points.length - 1];
    stemParent.push(stemOf(points.slice(0, -1)));
    stems.set(setOf(points), stemSlot.length);
    return stemSlot.push(last * SLOTS_PER_POINTS + countOf(points, last) - 1) - 1;
  }

  const termIndexes = new Map<string, number>();
  const terms: { total: number; aces: number; twos: number; size: number }[] = [];
  function termOf({ total, points }: DrawnSet): number {
    const term = { total, aces: countOf(points, ACE), twos: countOf(points, 2), size: points.length };
    const key = Object.values(term).join();
    const index = termIndexes.get(key) ?? terms.push(term) - 1;
    termIndexes.set(key, index);
    return index;
  }

  const setStem = Int32Array.from(sets, ({ points }) => stemOf(points.filter((each) => each > 2)));
  const setTerm = Int32Array.from(sets, termOf);
  return {
    stemParent: Int32Array.from(stemParent),
    stemSlot: Int32Array.from(stemSlot),
    setStem,
    setTerm,
    setOrders: Float64Array.from(sets, ({ orders }) => orders),
    termAces: Int32Array.from(terms, ({ aces }) => aces),
    termTwos: Int32Array.from(terms, ({ twos }) => twos),
    termSize: Int32Array.from(terms, ({ size }) => size),
    firstTerm: Array.from({ length: 23 }, (_, total) => terms.filter((term) => term.total < total).length),
  };
}
