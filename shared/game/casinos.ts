import type { Action } from './actions';
import { MISTAKE_BANDS } from './advice';
import { type CellAddress, cellKey, type Chart, ranked } from './chart';

/** The built-in tables that stand for casinos. */
export const CASINOS = ['europeanShoe', 'vegasShoe'] as const;
export type CasinoCharts = Record<(typeof CASINOS)[number], Chart>;

export interface CasinoPlay {
  where: keyof CasinoCharts | 'both';
  play: Action;
  /** What the play taught here would lose there, as a share of the bet. */
  cost: number;
}

/**
 * The casinos whose chart has another play for a hand. Too close a call is no difference.
 * @param open the only actions to consider, for a hand that has split or drawn
 */
export function casinoPlays(
  charts: CasinoCharts,
  cell: CellAddress,
  taught: Action,
  open?: Action[],
): CasinoPlay[] {
  const plays = CASINOS.flatMap((where) => {
    const { values } = charts[where].cells[cellKey(cell)];
    const [[play, best]] = ranked(values).filter(([action]) => open?.includes(action) ?? true);
    const own = values[taught];
    // A play that is not allowed there differs, however little it would cost.
    const cost = own === undefined ? MISTAKE_BANDS.slip : best - own;
    return cost < MISTAKE_BANDS.slip ? [] : [{ where, play, cost }];
  });
  return plays.length > 1 && plays[0].play === plays[1].play ? [{ ...plays[0], where: 'both' }] : plays;
}
