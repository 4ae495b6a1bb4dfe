import { ACE, type Card, RANKS, TEN } from '@shared/cards';
import {
  bestAction,
  cellKey,
  type Chart,
  type ChartCell,
  type ChartRow,
  ranked,
  rowOfHand,
  type Values,
} from '@shared/chart';
import { sum } from '@shared/money';
import { type Action, PLAY_ACTIONS } from '@shared/round';
import { type Rules, rulesKey } from '@shared/rules';
import { ruleAgainst } from '../engine/legality';
import { Solver } from './solver';
import { Unseen } from './unseen';

/** Of all pairs of ten-values, the share that are alike in rank. */
const TENS_OF_ONE_RANK = 3 / 15;

interface OpeningHand {
  points: [number, number];
  chance: number;
  values: Values;
}

/** The best play of every two-card hand against every up card, and the edge that follows from it. */
export function computeChart(rules: Rules): Chart {
  const chart: Chart = { edge: 0, cells: {} };
  for (let up = ACE; up <= TEN; up++) {
    const unseen = new Unseen();
    const upChance = unseen.chanceOf(up);
    unseen.remove(up);
    const solver = new Solver(rules, up, unseen);
    const rows = new Map<ChartRow, OpeningHand[]>();

    forEachOpening(unseen, (points, chance) => {
      if (points[0] === ACE && points[1] === TEN) {
        chart.edge += upChance * chance * solver.blackjack();
        return;
      }
      for (const { row, share, actions } of rowsOf(rules, points, up)) {
        const values = solver.values(points, false, actions);
        chart.edge += upChance * chance * share * ranked(values)[0][1];
        rows.set(row, [...(rows.get(row) ?? []), { points, chance, values }]);
      }
    });
    for (const [row, hands] of rows) chart.cells[cellKey({ row, up })] = averageCell(row, up, hands);
    if (up === ACE) {
      const values = solver.values([], false, ['insure', 'decline']);
      chart.cells[cellKey({ row: 'insurance', up })] = {
        row: 'insurance',
        up,
        values,
        best: 'decline',
        hands: [],
      };
    }
  }
  return chart;
}

/** Visits each two-card hand with its cards taken out of `unseen`. */
function forEachOpening(unseen: Unseen, visit: (points: [number, number], chance: number) => void): void {
  for (let first = ACE; first <= TEN; first++) {
    const firstChance = unseen.chanceOf(first);
    unseen.remove(first);
    for (let second = first; second <= TEN; second++) {
      const chance = firstChance * unseen.chanceOf(second) * (first === second ? 1 : 2);
      unseen.remove(second);
      visit([first, second], chance);
      unseen.restore(second);
    }
    unseen.restore(first);
  }
}

/** One row for most hands. Two ten-values are a pair, or a hard 20 where their ranks must match and do not. */
function rowsOf(
  rules: Rules,
  points: [number, number],
  up: number,
): { row: ChartRow; share: number; actions: Action[] }[] {
  const cards = points.map((each): Card => `${RANKS[each - 1]}s`);
  const hand = { cards, split: false };
  const actions = PLAY_ACTIONS.filter((action) => !ruleAgainst(rules, hand, action, up));
  const row = rowOfHand(rules, cards, false);
  if (row !== 'pair-10') return [{ row, share: 1, actions }];
  const share = rules.splitBy === 'rank' ? TENS_OF_ONE_RANK : 1;
  return [
    { row, share, actions },
    { row: 'hard-20', share: 1 - share, actions: actions.filter((action) => action !== 'split') },
  ];
}

function averageCell(row: ChartRow, up: number, hands: OpeningHand[]): ChartCell {
  const weight = sum(hands.map((hand) => hand.chance));
  const values: Values = {};
  for (const hand of hands) {
    for (const [action, value] of Object.entries(hand.values) as [Action, number][]) {
      values[action] = (values[action] ?? 0) + (value * hand.chance) / weight;
    }
  }
  return {
    row,
    up,
    values,
    best: bestAction(values),
    hands: hands.map((hand) => ({ points: hand.points, best: bestAction(hand.values) })),
  };
}

const CHARTS_KEPT = 12;
const charts = new Map<string, Chart>();

/** The chart of a table, from a small cache that drops the least recently used. */
export function chartFor(rules: Rules): Chart {
  const key = rulesKey(rules);
  const chart = charts.get(key) ?? computeChart(rules);
  charts.delete(key);
  charts.set(key, chart);
  if (charts.size > CHARTS_KEPT) charts.delete([...charts.keys()][0]);
  return chart;
}
