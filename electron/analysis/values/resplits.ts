/** One hand of a split, with some more pair cards gone. */
export interface SplitHand {
  /** Its value over every second card. */
  any: number;
  /** Its value when the second card is a pair card, or 0 if none is left. */
  paired: number;
}

/**
 * The value of splitting whenever possible until there are `limit` hands, by Eric Farmer's method.
 * Throughout, `gone` more pair cards are out of the shoe, and so are `others` unknown cards of other points.
 */
export function valueOfSplitting(
  limit: number,
  pairCards: number,
  cards: number,
  handWithout: (gone: number) => SplitHand,
): number {
  const pairChance = (gone: number, others: number): number => (pairCards - gone) / (cards - gone - others);

  /** From a mean over a card that may be a pair card, and its value if so, to its value if not. */
  const ifNoPair = (chance: number, mean: number, ifPair: () => number): number =>
    chance === 0 ? mean : (mean - chance * ifPair()) / (1 - chance);

  function anyHand(gone: number, others: number): number {
    if (others === 0) return handWithout(gone).any;
    return ifNoPair(pairChance(gone, others - 1), anyHand(gone, others - 1), () =>
      anyHand(gone + 1, others - 1),
    );
  }

  function unpairedHand(gone: number, others: number): number {
    const chance = pairChance(gone, others);
    if (others === 0) return ifNoPair(chance, handWithout(gone).any, () => handWithout(gone).paired);
    return ifNoPair(chance, unpairedHand(gone, others - 1), () => unpairedHand(gone + 1, others - 1));
  }

  function allHands(hands: number, unpaired: number): number {
    const gone = hands - 2;
    if (hands === limit || unpaired === hands) {
      const waiting = hands - unpaired;
      return (
        (unpaired && unpaired * unpairedHand(gone, unpaired - 1)) +
        (waiting && waiting * anyHand(gone, unpaired))
      );
    }
    const chance = pairChance(gone, unpaired);
    return (chance && chance * allHands(hands + 1, unpaired)) + (1 - chance) * allHands(hands, unpaired + 1);
  }

  return allHands(2, 0);
}
