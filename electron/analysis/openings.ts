import { ACE, RANKS, TEN } from '@shared/game/cards';
import { type ChartRow, ranked, rowOfHand, type Values } from '@shared/game/chart';
import { sum } from '@shared/game/money';
import { netOf } from '@shared/game/payouts';
import { type Action, PLAY_ACTIONS } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { cardsOfARank, type Dealt } from '@shared/game/shoe';
import { ruleAgainst } from '../engine/legality';
import { cardsOf, Solver } from './values/solver';
import { Unseen } from './values/unseen';

export interface Opening {
  points: [number, number];
  /** The chance of these points, given the up card. */
  chance: number;
  row: ChartRow;
  /** The part of that chance that falls in this row. */
  share: number;
  actions: Action[];
}

/** The two-card hands that a shoe can deal against one up card. They share a solver, and so its caches. */
export class Openings {
  readonly upChance: number;
  private readonly unseen: Unseen;
  private readonly solver: Solver;

  constructor(
    private readonly rules: Rules,
    private readonly dealt: Dealt,
    private readonly up: number,
  ) {
    this.upChance = new Unseen(rules, dealt).chanceOf(up);
    this.unseen = new Unseen(rules, dealt, cardsOf([up]));
    this.solver = new Solver(rules, up, this.unseen);
  }

  /** All but the blackjack, which leaves nothing to decide. */
  list(): Opening[] {
    const openings: Opening[] = [];
    for (let first = ACE; first <= TEN; first++) {
      for (let second = first; second <= (first === ACE ? TEN - 1 : TEN); second++) {
        const chance = this.chanceOf(first, second);
        if (chance > 0) openings.push(...this.inRows([first, second], chance));
      }
    }
    return openings;
  }

  values({ points, actions }: Opening): Values {
    const choice = { points, split: false, splitLimit: this.rules.splitHands, actions };
    return this.holding(points, () => this.solver.values(choice));
  }

  insurance(): Values {
    return this.solver.values({ points: [], split: false, splitLimit: 1, actions: ['insure', 'decline'] });
  }

  /** The mean value of a box against this up card, the rounds that a peek ends included. */
  mean(openings: Opening[], valuesOf: (opening: Opening) => Values): number {
    const blackjack = this.chanceOf(ACE, TEN);
    let mean = blackjack && blackjack * this.holding([ACE, TEN], () => this.solver.blackjack());
    for (const opening of openings) {
      const goesOn = this.holding(opening.points, () => this.solver.goesOn());
      const played = goesOn && goesOn * ranked(valuesOf(opening))[0][1];
      mean += opening.chance * opening.share * (played + (1 - goesOn) * netOf(this.rules, 'lose', 1));
    }
    return mean;
  }

  private chanceOf(first: number, second: number): number {
    const { counts, size } = this.unseen;
    return (
      (counts[first] * (first === second ? counts[first] - 1 : 2 * counts[second])) / (size * (size - 1))
    );
  }

  private holding<T>([first, second]: [number, number], work: () => T): T {
    return this.unseen.without(first, () => this.unseen.without(second, work));
  }

  /** One row for most hands. Two ten-values are a pair, or a hard 20 where their ranks must match and do not. */
  private inRows(points: [number, number], chance: number): Opening[] {
    const { rules, up } = this;
    const hand = { cards: cardsOf(points), split: false };
    const actions = PLAY_ACTIONS.filter((action) => !ruleAgainst(rules, hand, action, up));
    const opening = { points, chance, row: rowOfHand(rules, hand.cards, false), share: 1, actions };
    if (opening.row !== 'pair-10') return [opening];
    const share = rules.splitBy === 'rank' ? this.tensOfOneRank() : 1;
    return [
      { ...opening, share },
      {
        ...opening,
        row: 'hard-20',
        share: 1 - share,
        actions: actions.filter((action) => action !== 'split'),
      },
    ];
  }

  /** Of all pairs of ten-values, the share that are alike in rank. An up card of unknown rank leaves it the same. */
  private tensOfOneRank(): number {
    const left = this.dealt.slice(RANKS.indexOf('T')).map((gone) => cardsOfARank(this.rules) - gone);
    const pairs = (cards: number): number => cards * (cards - 1);
    return sum(left.map(pairs)) / pairs(sum(left));
  }
}
