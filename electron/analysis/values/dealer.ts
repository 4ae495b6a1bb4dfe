import { ACE, TEN } from '@shared/game/cards';
import { sum } from '@shared/game/money';
import { RULE_OPTIONS, type Rules } from '@shared/game/rules';
import { DECK_SIZE } from '@shared/game/shoe';
import { type DealerDraws, dealerDrawsFor, MOST_DRAWS, SLOTS_PER_POINTS } from './dealer-draws';
import { TermStore } from './term-store';
import type { Unseen } from './unseen';

/** More than any count of cards, so that three counts make one key. */
const COUNTS = DECK_SIZE * Math.max(...RULE_OPTIONS.decks) + 1;

const largeParts = new TermStore();
const smallParts = new TermStore();

const [aceWays, twoWays, sequenceChance] = Array.from({ length: 3 }, () => new Float64Array(MOST_DRAWS + 1));

/** Lists the ways to draw each number of cards, in order, out of `held`. */
function listWays(ways: Float64Array, held: number): void {
  ways[0] = 1;
  for (let taken = 0; taken < MOST_DRAWS; taken++) ways[taken + 1] = ways[taken] * (held - taken);
}

/**
 * The dealer's chances behind one up card, for whatever `unseen` holds at the time of asking, with no peek.
 *
 * A term's chance is a product of two parts: one from the cards from 3 up, and one from the aces, the twos and the
 * size of the shoe. Many of a search's shoes share each part, so both are kept, and a shoe costs one short sum.
 */
export class Dealer {
  readonly draws: DealerDraws;
  /** The card that makes 21 with the up card, or 0, of which no shoe holds any. */
  private readonly completing: number;
  /** Whether `mostBusts` is usually low enough to be of use. A wrong guess costs only time. */
  readonly seldomBusts: boolean;
  private readonly firstSize: number;
  /** By how many cards a search has taken out. */
  private readonly bustCeilings: number[] = [];
  private readonly cardsLeft = new Float64Array((TEN + 1) * SLOTS_PER_POINTS);
  private readonly stemWays: Float64Array;
  private readonly ending = new Float64Array(22);

  constructor(
    rules: Rules,
    up: number,
    private readonly unseen: Unseen,
  ) {
    this.draws = dealerDrawsFor(rules, up);
    this.completing = up === ACE || up === TEN ? ACE + TEN - up : 0;
    this.stemWays = new Float64Array(this.draws.stemParent.length);
    this.seldomBusts = rules.decks > 1 && (up === ACE || up >= 7);
    this.firstSize = unseen.size;
    // With one card of n taken out, a given draw of k cards is at most n / (n − k) times as likely.
    let ceiling = 1 - sum([...this.endings(17)]);
    for (let size = unseen.size; ceiling < 1 && size > this.draws.longest; size--) {
      this.bustCeilings.push(ceiling);
      ceiling *= size / (size - this.draws.longest);
    }
  }

  /** A sure ceiling on the chance of a bust, which costs no sum. */
  mostBusts(): number {
    const taken = this.firstSize - this.unseen.size;
    return taken < this.bustCeilings.length ? this.bustCeilings[taken] : 1;
  }

  /** The chance of ending on each total from `lowest` to 21, by total. The next call overwrites it. */
  endings(lowest: number): Float64Array {
    const { firstTerm } = this.draws;
    const { counts, size, largeKey } = this.unseen;
    const smallKey = (counts[ACE] * COUNTS + counts[2]) * COUNTS + size;
    const largeAt = largeParts.find(this, largeKey) ?? this.weighLarge(largeKey);
    const smallAt = smallParts.find(this, smallKey) ?? this.weighSmall(smallKey);
    const large = largeParts.numbers;
    const small = smallParts.numbers;
    for (let total = lowest; total <= 21; total++) {
      // Two running sums, since each addition has to wait for the one before it.
      let even = 0;
      let odd = 0;
      let term = firstTerm[total];
      const last = firstTerm[total + 1] - 1;
      for (; term < last; term += 2) {
        even += large[largeAt + term] * small[smallAt + term];
        odd += large[largeAt + term + 1] * small[smallAt + term + 1];
      }
      if (term === last) even += large[largeAt + term] * small[smallAt + term];
      this.ending[total] = even + odd;
    }
    return this.ending;
  }

  twoCard21(): number {
    return this.unseen.chanceOf(this.completing);
  }

  private weighLarge(key: number): number {
    const { cardsLeft, stemWays } = this;
    const { stemParent, stemSlot, setStem, setTerm, setOrders, termSize } = this.draws;
    const { counts } = this.unseen;
    for (let points = 3; points <= TEN; points++) {
      for (let taken = 0; taken < SLOTS_PER_POINTS; taken++) {
        cardsLeft[points * SLOTS_PER_POINTS + taken] = counts[points] - taken;
      }
    }
    stemWays[0] = 1;
    for (let stem = 1; stem < stemWays.length; stem++) {
      stemWays[stem] = stemWays[stemParent[stem]] * cardsLeft[stemSlot[stem]];
    }

    const start = largeParts.add(key, termSize.length);
    const { numbers } = largeParts;
    numbers.fill(0, start, start + termSize.length);
    for (let set = 0; set < setTerm.length; set++) {
      numbers[start + setTerm[set]] += setOrders[set] * stemWays[setStem[set]];
    }
    return start;
  }

  private weighSmall(key: number): number {
    const { termAces, termTwos, termSize } = this.draws;
    const { counts, size } = this.unseen;
    listWays(aceWays, counts[ACE]);
    listWays(twoWays, counts[2]);
    sequenceChance[0] = 1;
    for (let drawn = 0; drawn < MOST_DRAWS; drawn++) {
      sequenceChance[drawn + 1] = drawn < size ? sequenceChance[drawn] / (size - drawn) : 0;
    }
    const start = smallParts.add(key, termSize.length);
    const { numbers } = smallParts;
    for (let term = 0; term < termSize.length; term++) {
      numbers[start + term] =
        aceWays[termAces[term]] * twoWays[termTwos[term]] * sequenceChance[termSize[term]];
    }
    return start;
  }
}
