import { ACE, type Card, RANKS, type Suit } from '@shared/cards';
import { type CellAddress, cellKey, type Chart, type ChartCell, type ChartRow, ranked } from '@shared/chart';
import { CREDIT } from '@shared/money';
import { expectOk } from '@shared/result';
import type { Action } from '@shared/round';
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

// A suit for each place keeps the cards apart.
const card = (points: number, suit: Suit): Card => `${RANKS[points - 1]}${suit}`;

/** Two ten-values are a hard 20 only where they must match to be a pair. Elsewhere it takes three cards. */
function handIn(rules: Rules, row: ChartRow, [first, second]: [number, number]): Card[] {
  if (row !== 'hard-20') return [card(first, 's'), card(second, 'h')];
  return rules.splitBy === 'rank' ? ['Ts', 'Kh'] : ['Ts', '2h', '8c'];
}

function dealt(rules: Rules, { row, up }: CellAddress, points: [number, number]): Round {
  const [first, second, ...drawn] = handIn(rules, row, points);
  const hole = rules.holeCard === 'none' ? [] : [card(2, 'c')];
  const deck = [first, card(up, 'd'), second, ...hole, ...drawn];
  const insurance: Action[] = up === ACE && row !== 'insurance' ? ['decline'] : [];
  const setup = { rules, bankroll: null, bets: [0, 10 * CREDIT, 0], deck };
  return expectOk(foldRound(setup, [...insurance, ...drawn.map((): Action => 'hit')]));
}
