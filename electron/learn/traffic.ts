import { ACE, type Card, TEN, totalOf } from '@shared/cards';
import { type CellAddress, cellKey, type Chart, rowOfHand, UP_CARDS } from '@shared/chart';
import { sum } from '@shared/money';
import type { Action } from '@shared/round';
import type { Rules } from '@shared/rules';
import { NONE_DEALT } from '@shared/shoe';
import { Openings } from '../analysis/openings';
import { cardsOf } from '../analysis/solver';
import { Unseen } from '../analysis/unseen';
import { ruleAgainst } from '../engine/legality';
import { spotKey, spotOf } from '../store/choices';
import { Habits, openIn, optionsIn } from './habits';

export interface Traffic {
  cell: CellAddress;
  open: Action[];
  /** How many times a round this spot comes up. */
  often: number;
}

/** No hand still in play takes more cards than this often enough to matter. */
const MOST_DRAWS = 7;

type Flow = Traffic & { hand: Card[] };

/**
 * How often a player with these habits meets each spot. The first two cards are exact. Later ones are drawn
 * as from a full shoe, and no hand is split twice.
 */
export function trafficAt(rules: Rules, chart: Chart, habits: Habits): Traffic[] {
  const shoe = new Unseen(rules, NONE_DEALT);
  const insurance: CellAddress = { row: 'insurance', up: ACE };
  const all: Flow[] = [{ cell: insurance, open: ['insure', 'decline'], often: shoe.chanceOf(ACE), hand: [] }];

  function drawingTo(hand: Card[], up: number, often: number): Flow[] {
    return UP_CARDS.flatMap((points) => {
      const cards = [...hand, ...cardsOf([points])];
      if (totalOf(cards).total >= 21) return [];
      const cell = { row: rowOfHand(rules, cards, true), up };
      const doubles = !ruleAgainst(rules, { cards, split: hand.length === 1 }, 'double', up);
      const open: Action[] = doubles ? ['hit', 'stand', 'double'] : ['hit', 'stand'];
      return [{ cell, open, often: often * shoe.chanceOf(points), hand: cards }];
    });
  }

  function after({ cell, open, often, hand }: Flow): Flow[] {
    const chances = habits.lapses(cell, open);
    const [[best]] = optionsIn(chart, cell, open);
    chances[best] = (chances[best] ?? 0) + 1 - sum(Object.values(chances));
    const { hit = 0, split = 0 } = chances;
    return [
      ...(hit > 0 ? drawingTo(hand, cell.up, often * hit) : []),
      ...(split > 0 && cell.row !== 'pair-1' ? drawingTo([hand[0]], cell.up, 2 * often * split) : []),
    ];
  }

  let flows = UP_CARDS.flatMap((up) => {
    const column = new Openings(rules, NONE_DEALT, up);
    const peeked = rules.holeCard === 'peek' && (up === ACE || up === TEN);
    const reached = column.upChance * (peeked ? 1 - shoe.chanceOf(ACE + TEN - up) : 1);
    return column.list().map(({ row, points, chance, share }): Flow => {
      const cell = { row, up };
      return {
        cell,
        open: openIn(chart, cell, false),
        often: reached * chance * share,
        hand: cardsOf(points),
      };
    });
  });
  for (let draws = 0; draws <= MOST_DRAWS; draws++) {
    // The first rows of the chart also hold the totals below them.
    flows = merged(flows, ({ cell, open, hand }) => `${cellKey(cell)} ${open} ${totalOf(hand).total}`);
    all.push(...flows);
    flows = flows.flatMap(after);
  }
  return merged(all, ({ cell, open }) => spotKey(spotOf(cell, open))).filter(({ often }) => often > 0);
}

const flawless = new WeakMap<Chart, Traffic[]>();

/** That of a player who follows the chart. */
export function typicalTraffic(rules: Rules, chart: Chart): Traffic[] {
  const traffic = flawless.get(chart) ?? trafficAt(rules, chart, new Habits(chart, []));
  flawless.set(chart, traffic);
  return traffic;
}

const merged = (flows: Flow[], keyOf: (flow: Flow) => string): Flow[] =>
  [...Map.groupBy(flows, keyOf).values()].map((alike) => ({
    ...alike[0],
    often: sum(alike.map(({ often }) => often)),
  }));
