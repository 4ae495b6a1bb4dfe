import { ACE, type Card, RANKS, type Suit } from '@shared/cards';
import { type CellAddress, cellKey, type Chart, type ChartCell, ranked } from '@shared/chart';
import { CREDIT } from '@shared/money';
import { expectOk } from '@shared/result';
import type { Rules } from '@shared/rules';
import { foldRound } from '../engine/round';
import type { Round } from '../engine/state';

const CLOSE_DECISIONS = 40;

/** Any closer, and either answer would do. */
const NARROWEST_MARGIN = 0.005;

function margin({ values }: ChartCell): number {
  const [best, second] = ranked(values);
  return best[1] - second[1];
}

/** Rounds dealt up to a decision from the chart: every hand of one cell, or else the closest calls. */
export function drillsFromChart(rules: Rules, chart: Chart, only?: CellAddress): Round[] {
  if (only) {
    const cell = chart.cells[cellKey(only)];
    if (only.row === 'insurance') return cell ? [dealt(rules, cell, [10, 9])] : [];
    return cell.hands.map(({ points }) => dealt(rules, cell, points));
  }
  return Object.values(chart.cells)
    .filter((cell) => margin(cell) >= NARROWEST_MARGIN)
    .sort((a, b) => margin(a) - margin(b))
    .flatMap((cell) => {
      const typical = cell.hands.findLast(({ best }) => best === cell.best);
      return typical ? [{ cell, points: typical.points }] : [];
    })
    .slice(0, CLOSE_DECISIONS)
    .map(({ cell, points }) => dealt(rules, cell, points));
}

function dealt(rules: Rules, { row, up }: CellAddress, [first, second]: [number, number]): Round {
  // A suit for each place keeps the four cards apart.
  const card = (points: number, suit: Suit): Card => `${RANKS[points - 1]}${suit}`;
  const deck = [
    card(first, 's'),
    card(up, 'd'),
    row === 'hard-20' ? 'Kh' : card(second, 'h'),
    card(2, 'c'),
  ] as const;
  const setup = { rules, bankroll: null, bets: [0, 10 * CREDIT, 0], deck: [...deck] };
  return expectOk(foldRound(setup, up === ACE && row !== 'insurance' ? ['decline'] : []));
}
