import { cellKey, type Chart } from '@shared/game/chart';
import { type CellMastery, FEWEST_DECISIONS, type Mastery } from '@shared/ipc/drills';
import type { Evidence } from '@shared/ipc/forecast';
import { sum } from '@shared/game/money';
import type { Rules } from '@shared/game/rules';
import type { Choice } from '../../store/history/choices';
import { Habits, lately, optionsIn, overall, wrongShare } from '../hands/habits';
import { frequenciesAt, typicalFrequencies } from '../course/frequencies';

/** By the share of its latest decisions that were wrong. After one miss, the third right answer makes it solid. */
const LEVELS = { weakFrom: 0.4, solidBelow: 0.2, solidAfter: 2 };

const countOf = (choices: Choice[], wanted: (choice: Choice) => boolean): number =>
  sum(choices.filter(wanted).map(({ count }) => count));

function cellMastery(choices: Choice[]): CellMastery {
  const [{ row, up }] = choices;
  const right = countOf(choices, ({ mistaken }) => !mistaken);
  const share = wrongShare(choices);
  const solid = share < LEVELS.solidBelow && right >= LEVELS.solidAfter;
  const level = solid ? 'solid' : share >= LEVELS.weakFrom ? 'weak' : 'learning';
  return { row, up, right, wrong: countOf(choices, ({ mistaken }) => mistaken), level };
}

/** How often each spot comes up, times what this player's choices there give away. */
function costOfHabits(rules: Rules, chart: Chart, choices: Choice[]): number {
  const habits = new Habits(chart, choices);
  const costs = frequenciesAt(rules, chart, habits).flatMap(({ cell, open, often }) => {
    const [lapses, options] = [habits.lapses(cell, open), optionsIn(chart, cell, open)];
    return options.map(([action, value]) => often * (lapses[action] ?? 0) * (options[0][1] - value));
  });
  return sum(costs);
}

export function evidenceOf(rules: Rules, chart: Chart, choices: Choice[]): Evidence {
  const habits = new Habits(chart, choices);
  const frequencies = typicalFrequencies(rules, chart);
  const met = frequencies.filter(({ cell, open }) => habits.met(cell, open).length > 0);
  return {
    played: countOf(choices, ({ drilled }) => !drilled),
    drilled: countOf(choices, ({ drilled }) => drilled),
    coverage: sum(met.map(({ often }) => often)) / sum(frequencies.map(({ often }) => often)),
  };
}

export const isEnough = ({ played, drilled }: Evidence): boolean => played + drilled >= FEWEST_DECISIONS;

export function masteryOf(rules: Rules, chart: Chart, choices: Choice[]): Mastery {
  const evidence = evidenceOf(rules, chart, choices);
  const latest = lately(choices);
  return {
    ...evidence,
    cells: [...Map.groupBy(latest, cellKey).values()].map(cellMastery),
    cost: isEnough(evidence)
      ? { lately: costOfHabits(rules, chart, latest), overall: costOfHabits(rules, chart, overall(choices)) }
      : null,
  };
}
