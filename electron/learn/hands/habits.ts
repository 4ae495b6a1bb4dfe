import type { Action } from '@shared/game/actions';
import { type CellAddress, cellKey, type Chart, ranked, type Values } from '@shared/game/chart';
import { sum } from '@shared/game/money';
import { handKey, type HandMemory } from '../../store/history/hand-memory';
import { handAt } from './chart-hands';

/** Each decision leaves the earlier ones this much of their weight, so the last five or so count most. */
const FADE = 0.8;

/** Below this share of the bet between its two best actions, a decision is a close one. */
const CLOSE = 0.15;

/** The chart's values for the actions that are open, the best first. */
export const optionsIn = (chart: Chart, cell: CellAddress, open: readonly Action[]): [Action, number][] =>
  ranked(chart.cells[cellKey(cell)].values).filter(([action]) => open.includes(action));

export const openIn = (chart: Chart, cell: CellAddress): Action[] =>
  Object.keys(chart.cells[cellKey(cell)].values) as Action[];

export const timesMet = ({ played, drilled }: HandMemory): number => played + drilled;

/** The chance of each wrong choice in a hand that has been met. */
export type Lapses = (memory: HandMemory) => Values;

export const lately: Lapses = ({ latest }) => {
  const whole = sum(latest.map((_, age) => FADE ** age));
  const lapses: Values = {};
  for (const [age, [, wrong]] of latest.entries())
    if (wrong) lapses[wrong] = (lapses[wrong] ?? 0) + FADE ** age / whole;
  return lapses;
};

export const overall: Lapses = (memory) =>
  Object.fromEntries(
    Object.entries(memory.wrong).map(([action, count]) => [action, count / timesMet(memory)]),
  );

/** From the narrowest likeness to the widest: the same best action and as close a decision, or just as close. */
function likenesses([[best, value], [, next]]: [Action, number][]): string[] {
  const close = value - next < CLOSE;
  return [`${best} ${close}`, `${close}`];
}

/** How one player goes wrong at one table. With no memories, that is never. */
export class Habits {
  private readonly met = new Map<string, Values>();
  private readonly wrongInLike = new Map<string, { wrong: number; hands: number }>();

  /**
   * @param memories of hands that are this table's
   * @param elsewhere by `cellKey`, what the player has learnt to play at another table instead
   */
  constructor(
    private readonly chart: Chart,
    memories: HandMemory[],
    private readonly elsewhere?: ReadonlyMap<string, { play: Action }>,
    lapsesOf = lately,
  ) {
    for (const memory of memories.filter(timesMet)) {
      const lapses = lapsesOf(memory);
      this.met.set(handKey(memory), lapses);
      const all = ranked(chart.cells[cellKey(memory)].values);
      const options = all.slice(all.findIndex(([action]) => action === memory.play));
      for (const like of options.length > 1 ? likenesses(options) : []) {
        const { wrong = 0, hands = 0 } = this.wrongInLike.get(like) ?? {};
        this.wrongInLike.set(like, { wrong: wrong + sum(Object.values(lapses)), hands: hands + 1 });
      }
    }
  }

  hasMet(cell: CellAddress, open: readonly Action[]): boolean {
    return this.met.has(handKey(handAt(this.chart, cell, open)));
  }

  /**
   * The chance of each wrong choice. A hand never met is played as it was learnt elsewhere, or else by the second best
   * as often as hands like it.
   */
  lapses(cell: CellAddress, open: readonly Action[]): Values {
    const options = optionsIn(this.chart, cell, open);
    const met = this.met.get(handKey({ row: cell.row, up: cell.up, play: options[0][0] }));
    if (met)
      return Object.fromEntries(Object.entries(met).filter(([action]) => open.includes(action as Action)));
    if (options.length < 2) return {};
    const habit = options.slice(1).find(([action]) => action === this.elsewhere?.get(cellKey(cell))?.play);
    if (habit) return { [habit[0]]: 1 };
    const alike = likenesses(options).map((like) => this.wrongInLike.get(like));
    const { wrong = 0, hands = 0 } = alike.find(Boolean) ?? {};
    // One more hand, played rightly, keeps a single miss from being taken for the rule.
    return { [options[1][0]]: wrong / (hands + 1) };
  }

  /** What the player gives away each time that they have this hand, in bets. */
  loss(cell: CellAddress, open: readonly Action[]): number {
    const [lapses, options] = [this.lapses(cell, open), optionsIn(this.chart, cell, open)];
    return sum(options.map(([action, value]) => (lapses[action] ?? 0) * (options[0][1] - value)));
  }
}
