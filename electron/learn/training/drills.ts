import { type CellAddress, cellKey, type Chart } from '@shared/game/chart';
import { type DrillKind, RUN_LENGTHS } from '@shared/ipc/drills';
import { sum } from '@shared/game/money';
import type { Rules } from '@shared/game/rules';
import type { RandomBelow } from '../../engine/shuffle';
import { type Choice, spotOf } from '../../store/history/choices';
import { keysIn } from '../hands/chart-hands';
import { Habits, lately, optionsIn, weightOf, wrongShare } from '../hands/habits';
import { typicalFrequencies } from '../course/frequencies';

const PRACTICE_HANDS = 40;

/** Any closer, and either answer would do. */
const NARROWEST_MARGIN = 0.005;

/** A hand never met is taken for a toss-up up to this margin, and beyond it for ever more obvious. */
const OBVIOUS_FROM = 0.15;

export interface Topic {
  cell: CellAddress;
  keys: string[];
  /** How often it comes up, times what getting it wrong costs, times the chance that this player does. */
  worth: number;
}

/** The chart's spots, the one most worth asking first. */
export function topicsFor(rules: Rules, chart: Chart, choices: Choice[]): Topic[] {
  const habits = new Habits(chart, lately(choices));
  return typicalFrequencies(rules, chart)
    .flatMap(({ cell, open, often }) => {
      const [[, best], [, second]] = optionsIn(chart, cell, open);
      const margin = best - second;
      const keys = keysIn(rules, chart, cell, { plain: spotOf(cell, open).plain, typicalOnly: true });
      if (margin < NARROWEST_MARGIN || keys.length === 0) return [];
      const met = habits.met(cell, open);
      const unmet = 0.5 * Math.min(1, OBVIOUS_FROM / margin) ** 2;
      // The guess counts for half a decision, so that it soon gives way to what the player does.
      const miss = (wrongShare(met) * weightOf(met) + unmet / 2) / (weightOf(met) + 1 / 2);
      return [{ cell, keys, worth: often * margin * miss }];
    })
    .sort((a, b) => b.worth - a.worth);
}

/** What Practice asks once no mistake is due. */
export const practiceKeys = (topics: Topic[]): string[] =>
  topics.slice(0, PRACTICE_HANDS).map(({ keys }) => keys[keys.length - 1]);

const STEPS = 2 ** 32;

/** One run, drawn by worth, with no cell twice. */
export function drawRun(topics: Topic[], kind: DrillKind, random: RandomBelow): string[] {
  let left = topics.filter(({ cell }) => kind === 'all' || cell.row.startsWith(kind));
  const run: string[] = [];
  while (run.length < RUN_LENGTHS.drill && left.length > 0) {
    let mark = (random(STEPS) / STEPS) * sum(left.map(({ worth }) => worth));
    const { cell, keys } = left.find(({ worth }) => (mark -= worth) < 0) ?? left[0];
    run.push(keys[random(keys.length)]);
    left = left.filter((topic) => cellKey(topic.cell) !== cellKey(cell));
  }
  return run;
}
