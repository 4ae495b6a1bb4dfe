import { ACE, highTotal, TEN } from '@shared/cards';
import type { Values } from '@shared/chart';
import { netOf, netOfInsurance, priceOf } from '@shared/payouts';
import type { Action } from '@shared/round';
import type { Rules } from '@shared/rules';
import { Dealer } from './dealer';
import type { Unseen } from './unseen';

/** The order in which values are listed, as the history file shows them. */
const VALUE_ORDER: Action[] = ['insure', 'decline', 'stand', 'hit', 'double', 'split', 'surrender'];

/**
 * Exact values against one up card. A hand is its `low` total and whether it holds an ace; its
 * cards are already out of `unseen`. The caches live only as long as the solver does.
 */
export class Solver {
  private readonly dealer: Dealer;
  private readonly blackjackPays: number;
  private readonly any21: boolean;
  /** Best values of unsplit hands. The other seen cards never change, so the cards removed name the hand. */
  private readonly unsplitValues = new Map<number, number>();

  constructor(
    private readonly rules: Rules,
    up: number,
    private readonly unseen: Unseen,
  ) {
    this.dealer = new Dealer(rules.dealer, up, unseen);
    this.blackjackPays = netOf(rules, 'blackjack', 1);
    this.any21 = rules.blackjack === 'any-21';
  }

  values(points: readonly number[], split: boolean, actions: readonly Action[]): Values {
    const low = points.reduce((total, each) => total + each, 0);
    const hasAce = points.includes(ACE);
    const valueOf: Record<Action, () => number> = {
      insure: () => this.insurance(),
      decline: () => 0,
      stand: () => this.stand(highTotal(low, hasAce), split),
      hit: () => this.draw(low, hasAce, split, split ? new Map() : this.unsplitValues),
      double: () => 2 * this.draw(low, hasAce, false, null),
      split: () => 2 * this.draw(points[0], hasAce, true, hasAce ? null : new Map()),
      surrender: () => netOf(this.rules, 'surrender', 1),
    };
    const values: Values = {};
    for (const action of VALUE_ORDER) if (actions.includes(action)) values[action] = valueOf[action]();
    return values;
  }

  /** The value of a blackjack, which can only win or tie. */
  blackjack(): number {
    const tie = this.any21 ? this.dealer.chanceOf(21, 21) : this.dealer.twoCard21();
    return this.blackjackPays * (1 - tie);
  }

  private insurance(): number {
    const [stake, ten] = [priceOf('insure', 1), this.unseen.chanceOf(TEN)];
    return ten * netOfInsurance(stake, true) + (1 - ten) * netOfInsurance(stake, false);
  }

  private stand(total: number, split: boolean): number {
    if (total === 21 && this.any21 && !split) return this.blackjack();
    const tie = this.dealer.chanceOf(total, total);
    // An ordinary 21 loses to a blackjack, which is among the dealer's 21s.
    if (total === 21) return 1 - tie - (this.any21 ? tie : this.dealer.twoCard21());
    return 1 - tie - 2 * this.dealer.chanceOf(total + 1, 21);
  }

  /** Takes one card, then plays on if given a cache for the hands ahead, and otherwise stands. */
  private draw(low: number, hasAce: boolean, split: boolean, playOn: Map<number, number> | null): number {
    const { unseen } = this;
    let safeCards = 0;
    let value = 0;
    for (let points = ACE; points <= TEN && low + points <= 21; points++) {
      const count = unseen.counts[points];
      if (count === 0) continue;
      const ace = hasAce || points === ACE;
      unseen.remove(points);
      value +=
        count *
        (playOn
          ? this.best(low + points, ace, split, playOn)
          : this.stand(highTotal(low + points, ace), split));
      unseen.restore(points);
      safeCards += count;
    }
    return (value - (unseen.size - safeCards)) / unseen.size;
  }

  private best(low: number, hasAce: boolean, split: boolean, cache: Map<number, number>): number {
    let value = cache.get(this.unseen.key);
    if (value !== undefined) return value;
    const total = highTotal(low, hasAce);
    if (total === 21) value = this.stand(total, split);
    else {
      value = this.draw(low, hasAce, split, cache);
      // Under 17 only a dealer's bust wins, so a card that cannot bust the hand is never worse than none.
      if (low > 11 || total >= 17) value = Math.max(value, this.stand(total, split));
    }
    cache.set(this.unseen.key, value);
    return value;
  }
}
