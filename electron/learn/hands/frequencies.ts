import { ACE, type Card, pointsOf, TEN, totalOf } from '@shared/game/cards';
import {
  type CellAddress,
  cellKey,
  type Chart,
  type ChartRow,
  rowOfHand,
  UP_CARDS,
} from '@shared/game/chart';
import { sum } from '@shared/game/money';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { NONE_DEALT } from '@shared/game/shoe';
import { Openings } from '../../analysis/openings';
import { cardsOf } from '../../analysis/values/solver';
import { Unseen } from '../../analysis/values/unseen';
import { ruleAgainst } from '../../engine/legality';
import { Habits, openIn, optionsIn } from './habits';

export interface SpotFrequency {
  cell: CellAddress;
  open: Action[];
  /** How many times a round this spot comes up. */
  often: number;
}

/** A cell is two spots: where the hand can only draw or stand, and where it can do more. */
export const spotKey = (cell: CellAddress, open: readonly Action[]): string =>
  `${cellKey(cell)} ${open.length > 2}`;

type Flow = SpotFrequency & { hand: Card[] };

/** What a hand may become with one more card, short of 21. */
interface Draw {
  row: ChartRow;
  open: Action[];
  hand: Card[];
  chance: number;
}

function drawsTo(rules: Rules, shoe: Unseen, before: Card[]): Draw[] {
  return UP_CARDS.flatMap((points): Draw[] => {
    const hand = [...before, ...cardsOf([points])];
    if (totalOf(hand).total >= 21) return [];
    // No rule about doubling depends on the up card.
    const doubles = !ruleAgainst(rules, { cards: hand, split: before.length === 1 }, 'double', TEN);
    const open: Action[] = doubles ? ['hit', 'stand', 'double'] : ['hit', 'stand'];
    return [{ row: rowOfHand(rules, hand, true), open, hand, chance: shoe.chanceOf(points) }];
  });
}

function openingsAt(rules: Rules, chart: Chart, shoe: Unseen): Flow[] {
  return UP_CARDS.flatMap((up) => {
    const column = new Openings(rules, NONE_DEALT, up);
    const peeked = rules.holeCard === 'peek' && (up === ACE || up === TEN);
    const reached = column.upChance * (peeked ? 1 - shoe.chanceOf(ACE + TEN - up) : 1);
    return [...Map.groupBy(column.list(), ({ row }) => row)].map(([row, hands]) => ({
      cell: { row, up },
      open: openIn(chart, { row, up }),
      often: reached * sum(hands.map(({ chance, share }) => chance * share)),
      hand: cardsOf(hands[0].points),
    }));
  });
}

/**
 * How often a player with these habits meets each spot. The first two cards are exact. Later ones are drawn
 * as from a full shoe, and no hand is split twice.
 */
export function frequenciesAt(rules: Rules, chart: Chart, habits: Habits): SpotFrequency[] {
  const shoe = new Unseen(rules, NONE_DEALT);
  const draws = new Map<string, (Draw & { low: number })[]>();
  // By their points with aces as 1, which a card only raises: so each is complete when its turn comes.
  const later = Array.from({ length: 21 }, () => new Map<string, Flow>());

  function draw(before: Card[], up: number, often: number): void {
    const key = before.join();
    const known =
      draws.get(key) ??
      drawsTo(rules, shoe, before).map((each) => ({ ...each, low: sum(each.hand.map(pointsOf)) }));
    draws.set(key, known);
    for (const { row, open, hand, chance, low } of known) {
      const place = `${row} ${up} ${open.length}`;
      const flow = later[low].get(place) ?? { cell: { row, up }, open, hand, often: 0 };
      flow.often += often * chance;
      later[low].set(place, flow);
    }
  }

  function play(flow: Flow): Flow {
    const { cell, open, often, hand } = flow;
    const chances = habits.lapses(cell, open);
    const [[best]] = optionsIn(chart, cell, open);
    chances[best] = (chances[best] ?? 0) + 1 - sum(Object.values(chances));
    if (chances.hit) draw(hand, cell.up, often * chances.hit);
    if (chances.split && cell.row !== 'pair-1') draw([hand[0]], cell.up, 2 * often * chances.split);
    return flow;
  }

  const all: SpotFrequency[] = [
    { cell: { row: 'insurance', up: ACE }, open: ['insure', 'decline'], often: shoe.chanceOf(ACE) },
    ...openingsAt(rules, chart, shoe).map(play),
    ...later.flatMap((flows) => [...flows.values()].map(play)),
  ];
  return [...Map.groupBy(all, ({ cell, open }) => spotKey(cell, open)).values()]
    .map((alike) => ({
      cell: alike[0].cell,
      open: alike[0].open,
      often: sum(alike.map(({ often }) => often)),
    }))
    .filter(({ often }) => often > 0);
}

const flawless = new WeakMap<Chart, SpotFrequency[]>();

/** That of a player who follows the chart. */
export function typicalFrequencies(rules: Rules, chart: Chart): SpotFrequency[] {
  const frequencies = flawless.get(chart) ?? frequenciesAt(rules, chart, new Habits(chart, []));
  flawless.set(chart, frequencies);
  return frequencies;
}
