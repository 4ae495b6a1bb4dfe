export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
const SUITS = ['c', 'd', 'h', 's'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;

export const ACE = 1;
export const TEN = 10;

/** By character code, since an import spends much of its time here. */
const POINTS = new Uint8Array(128);
for (const [index, rank] of RANKS.entries()) POINTS[rank.charCodeAt(0)] = Math.min(index + 1, TEN);

/** A card's points, with an ace as 1. */
export const pointsOf = (card: Card): number => POINTS[card.charCodeAt(0)];

export const RANK_POINTS = RANKS.map((rank) => pointsOf(`${rank}s`));

const isAce = (card: Card): boolean => pointsOf(card) === ACE;

/** The best total of cards worth `low` with every ace as 1. */
export const highTotal = (low: number, hasAce: boolean): number => (hasAce && low <= 11 ? low + 10 : low);

export interface Total {
  total: number;
  soft: boolean;
}

export function totalOf(cards: readonly Card[]): Total {
  const low = cards.reduce((sum, card) => sum + pointsOf(card), 0);
  const total = highTotal(low, cards.some(isAce));
  return { total, soft: total > low };
}
