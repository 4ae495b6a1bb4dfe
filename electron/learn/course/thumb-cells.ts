import { MISTAKE_BANDS } from '@shared/game/advice';
import { cellKey, type Chart, type ChartCell, costOf, UP_CARDS, type Values } from '@shared/game/chart';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { NONE_DEALT } from '@shared/game/shoe';
import { kindOf, numberOf, THUMB_ACTIONS, type ThumbAction } from '@shared/game/thumb';
import { Openings } from '../../analysis/openings';

/** About how often a total is met after a draw, against one up card, where only a card or standing is left. */
const LATER_CHANCE = { hard: 0.003, soft: 0.0003, pair: 0 };

/** Nobody should learn a blunder, however rare the hand, so each counts as this much of the bet lost. */
const PER_BLUNDER = 0.0003;

export interface WeighedCell extends ChartCell {
  /** That a round's first decision is this one, were there no peek. */
  chance: number;
}

export function weighedCells(rules: Rules, chart: Chart): WeighedCell[] {
  const cells = new Map<string, WeighedCell>();
  for (const up of UP_CARDS) {
    const column = new Openings(rules, NONE_DEALT, up);
    for (const { row, chance, share } of column.list()) {
      const key = cellKey({ row, up });
      const cell = cells.get(key) ?? { ...chart.cells[key], chance: 0 };
      cell.chance += column.upChance * chance * share;
      cells.set(key, cell);
    }
  }
  return [...cells.values()];
}

/** `said` has a bit for each of `THUMB_ACTIONS` that some rule gives for this cell. */
function costWhen(values: Values, said: number): number {
  const action: Action = THUMB_ACTIONS.find((each, bit) => said & (1 << bit) && each in values) ?? 'hit';
  return costOf(values, action);
}

export const firstDecisionLoss = (cell: WeighedCell, said: number): number =>
  cell.chance * costWhen(cell.values, said);

export const isBlunder = ({ values }: ChartCell, said: number): boolean =>
  costWhen(values, said) >= MISTAKE_BANDS.blunder;

/** What the search keeps low. First decisions alone would leave it free to say anything of a three-card hand. */
export function penalty(cell: WeighedCell, said: number): number {
  const { row, values } = cell;
  const kind = kindOf(row);
  const laterChance = kind === 'hard' && numberOf(row) < 12 ? 0 : LATER_CHANCE[kind];
  return (
    firstDecisionLoss(cell, said) +
    laterChance * costWhen({ hit: values.hit, stand: values.stand }, said) +
    (isBlunder(cell, said) ? PER_BLUNDER : 0)
  );
}

/** What an action loses here against those that no other rule could put before it. */
export function errorOf({ row, values }: ChartCell, action: ThumbAction): number {
  const own = values[action];
  if (own === undefined) return Infinity;
  // A pair only follows its total.
  if (kindOf(row) === 'pair' && action !== 'split') return 0;
  const after: Action[] = [...THUMB_ACTIONS.slice(THUMB_ACTIONS.indexOf(action)), 'hit'];
  return Math.max(...after.map((each) => values[each] ?? -Infinity)) - own;
}
