import { ACE } from '@shared/game/cards';
import {
  bestAction,
  type CellAddress,
  cellKey,
  type Chart,
  type ChartCell,
  UP_CARDS,
  type Values,
} from '@shared/game/chart';
import { sum } from '@shared/game/money';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { type Dealt, NONE_DEALT } from '@shared/game/shoe';
import { ByTable } from './by-table';
import { type Opening, Openings } from './openings';
import { Unseen } from './values/unseen';

/** The best play of every two-card hand against every up card, and the edge that follows from it. */
export function computeChart(rules: Rules): Chart {
  const chart: Chart = { edge: 0, cells: {} };
  for (const up of UP_CARDS) {
    const column = new Openings(rules, NONE_DEALT, up);
    const hands = column.list();
    const valued = new Map(hands.map((hand) => [hand, column.values(hand)]));
    const valuesOf = (hand: Opening): Values => valued.get(hand) as Values;
    chart.edge += column.upChance * column.mean(hands, valuesOf);
    for (const row of new Set(hands.map((hand) => hand.row))) {
      chart.cells[cellKey({ row, up })] = averageCell({ row, up }, hands, valuesOf);
    }
    if (up === ACE) chart.cells[cellKey({ row: 'insurance', up })] = insuranceCell(column);
  }
  return chart;
}

function computeCell(rules: Rules, address: CellAddress): ChartCell {
  const column = new Openings(rules, NONE_DEALT, address.up);
  if (address.row === 'insurance') return insuranceCell(column);
  return averageCell(address, column.list(), (hand) => column.values(hand));
}

function insuranceCell(column: Openings): ChartCell {
  const values = column.insurance();
  return { row: 'insurance', up: ACE, values, best: bestAction(values), hands: [] };
}

function averageCell(
  { row, up }: CellAddress,
  column: Opening[],
  valuesOf: (hand: Opening) => Values,
): ChartCell {
  const inRow = column.filter((hand) => hand.row === row);
  const weight = sum(inRow.map((hand) => hand.chance));
  const values: Values = {};
  const hands = inRow.map((hand) => {
    const own = valuesOf(hand);
    for (const [action, value] of Object.entries(own) as [Action, number][]) {
      values[action] = (values[action] ?? 0) + (value * hand.chance) / weight;
    }
    return { points: hand.points, best: bestAction(own) };
  });
  return { row, up, values, best: bestAction(values), hands };
}

const charts = new ByTable<Chart>();
const looseCells = new ByTable<Chart['cells']>();

export const chartFor = (rules: Rules): Chart => charts.get(rules) ?? charts.set(rules, computeChart(rules));

/** One cell of a table's chart, without waiting for the rest. */
export function cellFor(rules: Rules, address: CellAddress): ChartCell {
  const cells = charts.get(rules)?.cells ?? looseCells.get(rules) ?? looseCells.set(rules, {});
  return (cells[cellKey(address)] ??= computeCell(rules, address));
}

/** The mean value of one box dealt from what is left of a shoe. */
export function edgeOf(rules: Rules, dealt: Dealt): number {
  if (sum(dealt) === 0) return chartFor(rules).edge;
  const { counts } = new Unseen(rules, dealt);
  const columns = UP_CARDS.filter((up) => counts[up] > 0).map((up) => {
    const column = new Openings(rules, dealt, up);
    return column.upChance * column.mean(column.list(), (hand) => column.values(hand));
  });
  return sum(columns);
}
