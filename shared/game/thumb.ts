import type { CellAddress, ChartRow, RowKind } from './chart';
import type { Action } from './actions';

/** Where two rules fit one hand, the action that comes first here wins. */
export const THUMB_ACTIONS = ['split', 'surrender', 'double', 'stand'] as const;
export type ThumbAction = (typeof THUMB_ACTIONS)[number];

export interface RuleOfThumb {
  /** A rule about hard totals lists the pairs that make those totals too. */
  rows: ChartRow[];
  /** Neighbours in `UP_CARDS`. */
  ups: number[];
  action: ThumbAction;
  /** The share of the bet that forgetting this one rule would lose, on first decisions. */
  saves: number;
}

export const kindOf = (row: ChartRow): RowKind => row.split('-')[0] as RowKind;

/** A row's total, or a pair's points. */
export const numberOf = (row: ChartRow): number => Number(row.split('-')[1]);

const covers = ({ rows, ups }: RuleOfThumb, { row, up }: CellAddress): boolean =>
  rows.includes(row) && ups.includes(up);

/** The rule that decides. With none, the player takes a card. */
export const ruleFor = (
  thumbs: readonly RuleOfThumb[],
  cell: CellAddress,
  open: readonly Action[],
): RuleOfThumb | undefined => thumbs.find((rule) => covers(rule, cell) && open.includes(rule.action));

/** The other actions that come before a rule on some of its hands. Taught without them, it would be false. */
export function overruledBy(thumbs: readonly RuleOfThumb[], rule: RuleOfThumb): ThumbAction[] {
  const earlier = thumbs
    .slice(0, thumbs.indexOf(rule))
    .filter((other) => rule.rows.some((row) => rule.ups.some((up) => covers(other, { row, up }))));
  return THUMB_ACTIONS.filter(
    (action) => action !== rule.action && earlier.some((each) => each.action === action),
  );
}

export const inTeachingOrder = (thumbs: readonly RuleOfThumb[]): RuleOfThumb[] =>
  thumbs.toSorted((a, b) => b.saves - a.saves);
