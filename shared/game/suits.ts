import { type Card, DECK, type Rank, rankOf } from './cards';

/** Suits never matter, so a card known only by its rank takes the one that shows least, the first card a spade. */
export function cardOfRank(rank: Rank, shown: readonly Card[]): Card {
  const alike = DECK.filter((card) => rankOf(card) === rank).reverse();
  const inTurn = alike.map((_, index) => alike[(index + shown.length) % alike.length]);
  const copies = (card: Card): number => shown.filter((each) => each === card).length;
  return inTurn.reduce((least, card) => (copies(card) < copies(least) ? card : least));
}

/** One card for each rank, as far as can be with no twin among themselves or those shown. */
export const cardsOfRanks = (ranks: readonly Rank[], shown: readonly Card[] = []): Card[] =>
  ranks.reduce<Card[]>((cards, rank) => [...cards, cardOfRank(rank, [...shown, ...cards])], []);
