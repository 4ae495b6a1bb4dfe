import { type Chart, type ChartRow, ROWS_BY_KIND, UP_CARDS } from '@shared/game/chart';
import { sum } from '@shared/game/money';
import type { Rules } from '@shared/game/rules';
import { numberOf, type RuleOfThumb, THUMB_ACTIONS, type ThumbAction } from '@shared/game/thumb';
import {
  errorOf,
  firstDecisionLoss,
  isBlunder,
  penalty,
  type WeighedCell,
  weighedCells,
} from './thumb-cells';

/** Rules are added until they lose less than this share of the bet on first decisions. */
const MOST_LOST = 0.0009;
/** Up to this many, more are added to be rid of blunders in rare hands. */
const ROOM = 14;
/**
 * How wrong a rule may be for any one hand, as a share of the bet. Slack makes for wide rules, but one drawn too wide
 * cannot be mended by adding others, so each is tried.
 */
const SLACKS = [0.04, 0.02, 0];
/** A longer list of pairs is no longer one thing to remember. */
const MOST_PAIRS = 4;
/** Among equals, the rule for more up cards and fewer rows wins: "always stand on 17", and then "12 to 16". */
const NUDGE = { up: 1e-9, row: 1e-11 };

type Draft = Omit<RuleOfThumb, 'saves'>;

const runsOf = <Item>(items: Item[]): Item[][] =>
  items.flatMap((_, from) => items.slice(from).map((_, more) => items.slice(from, from + more + 1)));

const UP_RUNS = runsOf(UP_CARDS);

/** To a person, a pair that is not split is just its total. */
const withItsPair = (row: ChartRow): ChartRow[] =>
  numberOf(row) % 2 === 0 ? [row, `pair-${numberOf(row) / 2}`] : [row];

const TOTALS = [ROWS_BY_KIND.hard.map(withItsPair), ROWS_BY_KIND.soft.map((row) => [row])];

function said(drafts: Draft[], { row, up }: WeighedCell): number {
  let bits = 0;
  for (const { rows, ups, action } of drafts) {
    if (ups.includes(up) && rows.includes(row)) bits |= 1 << THUMB_ACTIONS.indexOf(action);
  }
  return bits;
}

/** What saying `action` as well would gain in each cell, by row and up card. */
function gainsOf(
  cells: WeighedCell[],
  drafts: Draft[],
  action: ThumbAction,
  slack: number,
): Record<string, number[]> {
  const gains: Record<string, number[]> = {};
  for (const cell of cells) {
    const now = said(drafts, cell);
    const then = now | (1 << THUMB_ACTIONS.indexOf(action));
    (gains[cell.row] ??= [])[cell.up] =
      errorOf(cell, action) <= slack ? penalty(cell, now) - penalty(cell, then) : -Infinity;
  }
  return gains;
}

/** The one more rule that would gain most. */
function bestAddition(cells: WeighedCell[], drafts: Draft[], slack: number): Draft {
  let best: Draft & { gain: number } = { rows: [], ups: [], action: 'stand', gain: -Infinity };
  for (const action of THUMB_ACTIONS) {
    const gains = gainsOf(cells, drafts, action, slack);
    for (const ups of UP_RUNS) {
      const gainOn = (row: ChartRow): number => ups.reduce((all, up) => all + gains[row][up], -NUDGE.row);
      const { rows, gain } = action === 'split' ? bestPairs(gainOn) : bestTotals(gainOn);
      const nudged = gain + NUDGE.up * ups.length;
      if (rows.length > 0 && nudged > best.gain) best = { rows, ups, action, gain: nudged };
    }
  }
  return { rows: best.rows, ups: best.ups, action: best.action };
}

interface Rows {
  rows: ChartRow[];
  gain: number;
}

function bestPairs(gainOn: (row: ChartRow) => number): Rows {
  const rows = ROWS_BY_KIND.pair
    .filter((row) => gainOn(row) > 0)
    .sort((a, b) => gainOn(b) - gainOn(a))
    .slice(0, MOST_PAIRS)
    .sort((a, b) => numberOf(a) - numberOf(b));
  return { rows, gain: sum(rows.map(gainOn)) };
}

/** The run of neighbouring totals with the greatest sum, by Kadane's method. */
function bestTotals(gainOn: (row: ChartRow) => number): Rows {
  let best: Rows = { rows: [], gain: 0 };
  for (const totals of TOTALS) {
    let run: Rows = { rows: [], gain: 0 };
    for (const rows of totals) {
      const gain = sum(rows.map(gainOn));
      run = run.gain > 0 ? { rows: [...run.rows, ...rows], gain: run.gain + gain } : { rows, gain };
      if (run.gain > best.gain) best = run;
    }
  }
  return best;
}

const lossOf = (cells: WeighedCell[], drafts: Draft[]): number =>
  sum(cells.map((cell) => firstDecisionLoss(cell, said(drafts, cell))));

const blundersOf = (cells: WeighedCell[], drafts: Draft[]): number =>
  cells.filter((cell) => isBlunder(cell, said(drafts, cell))).length;

/** Greedy, and null where it gets stuck short of the mark. */
function search(cells: WeighedCell[], slack: number): Draft[] | null {
  const closeEnough = (drafts: Draft[]): boolean => lossOf(cells, drafts) < MOST_LOST;
  const oneMore = (drafts: Draft[]): Draft[] => {
    const next = bestAddition(cells, drafts, slack);
    return next.rows.length > 0 ? [...drafts, next] : drafts;
  };
  let drafts: Draft[] = [];
  while (!closeEnough(drafts) || (drafts.length < ROOM && blundersOf(cells, drafts) > 0)) {
    const more = oneMore(drafts);
    if (more === drafts) break;
    drafts = more;
  }
  if (!closeEnough(drafts)) return null;
  // An early rule was drawn wide to do the work of several. With the others in place it is dropped, or drawn again.
  return drafts.reduce((kept, draft) => {
    const others = kept.filter((each) => each !== draft);
    const willDo = (each: Draft[]): boolean =>
      closeEnough(each) && blundersOf(cells, each) <= blundersOf(cells, kept);
    return [others, oneMore(others)].find(willDo) ?? kept;
  }, drafts);
}

/** Boils a chart down to a few rules, in the order in which they are matched. */
export function rulesOfThumb(rules: Rules, chart: Chart): RuleOfThumb[] {
  const cells = weighedCells(rules, chart);
  const [drafts] = SLACKS.map((slack) => search(cells, slack))
    .filter((found) => found !== null)
    .sort(
      (a, b) =>
        Math.max(a.length, ROOM) - Math.max(b.length, ROOM) ||
        blundersOf(cells, a) - blundersOf(cells, b) ||
        a.length - b.length ||
        lossOf(cells, a) - lossOf(cells, b),
    );
  return drafts
    .map((draft, at) => ({ ...draft, saves: lossOf(cells, drafts.toSpliced(at, 1)) - lossOf(cells, drafts) }))
    .sort((a, b) => THUMB_ACTIONS.indexOf(a.action) - THUMB_ACTIONS.indexOf(b.action) || b.saves - a.saves);
}
