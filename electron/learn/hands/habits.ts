import { type CellAddress, cellKey, type Chart, ranked, type Values } from '@shared/game/chart';
import { sum } from '@shared/game/money';
import type { Action } from '@shared/game/actions';
import { type Choice, FADE, spotKey, spotOf } from '../../store/history/choices';

/** Below this share of the bet between its two best actions, a decision is a close one. */
const CLOSE = 0.15;

/** The chart's values for the actions that are open, the best first. */
export const optionsIn = (chart: Chart, cell: CellAddress, open: readonly Action[]): [Action, number][] =>
  ranked(chart.cells[cellKey(cell)].values).filter(([action]) => open.includes(action));

export const openIn = (chart: Chart, cell: CellAddress, plain: boolean): Action[] =>
  plain ? ['hit', 'stand'] : (Object.keys(chart.cells[cellKey(cell)].values) as Action[]);

/** Play and drills fade apart, so whichever of the two came last in a spot also fades the other. */
export function lately(choices: Choice[]): Choice[] {
  return [...Map.groupBy(choices, spotKey).values()].flatMap((inSpot) => {
    const { drilled } = inSpot.reduce((latest, each) => (each.at > latest.at ? each : latest));
    const fade = FADE ** sum(inSpot.filter((each) => each.drilled === drilled).map(({ count }) => count));
    return inSpot.map((each) => (each.drilled === drilled ? each : { ...each, weight: each.weight * fade }));
  });
}

export const overall = (choices: Choice[]): Choice[] =>
  choices.map((each) => ({ ...each, weight: each.count }));

export const weightOf = (choices: Choice[]): number => sum(choices.map(({ weight }) => weight));

export const wrongShare = (choices: Choice[]): number =>
  weightOf(choices.filter(({ mistaken }) => mistaken)) / (weightOf(choices) || 1);

/** From the narrowest likeness to the widest: the same best action and as close a decision, or just as close. */
function likenesses([[best, value], [, next]]: [Action, number][]): string[] {
  const close = value - next < CLOSE;
  return [`${best} ${close}`, `${close}`];
}

/** How one player goes wrong. With no choices, that is never. */
export class Habits {
  private readonly spots: Map<string, Choice[]>;
  private readonly wrongInLike = new Map<string, number[]>();

  constructor(
    private readonly chart: Chart,
    choices: Choice[],
  ) {
    const onChart = choices.filter((choice) => cellKey(choice) in chart.cells);
    this.spots = Map.groupBy(onChart, spotKey);
    for (const inSpot of this.spots.values()) {
      const options = optionsIn(chart, inSpot[0], openIn(chart, inSpot[0], inSpot[0].plain));
      for (const like of options.length > 1 ? likenesses(options) : [])
        this.wrongInLike.set(like, [...(this.wrongInLike.get(like) ?? []), wrongShare(inSpot)]);
    }
  }

  met(cell: CellAddress, open: readonly Action[]): Choice[] {
    return this.spots.get(spotKey(spotOf(cell, open))) ?? [];
  }

  /** The chance of each wrong choice. In a spot never met, it is the second best, as often as in spots like it. */
  lapses(cell: CellAddress, open: readonly Action[]): Values {
    const met = this.met(cell, open);
    const lapses: Values = {};
    for (const { action, mistaken, weight } of met) {
      if (mistaken && open.includes(action))
        lapses[action] = (lapses[action] ?? 0) + weight / (weightOf(met) || 1);
    }
    const options = optionsIn(this.chart, cell, open);
    if (met.length > 0 || options.length < 2) return lapses;
    const alike = likenesses(options).map((like) => this.wrongInLike.get(like));
    const shares = alike.find(Boolean) ?? [];
    // One more spot, played rightly, keeps a single miss from being taken for the rule.
    return { [options[1][0]]: sum(shares) / (shares.length + 1) };
  }
}
