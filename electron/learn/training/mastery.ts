import { cellKey } from '@shared/game/chart';
import { sum } from '@shared/game/money';
import { type CellMastery, FEWEST_DECISIONS, type Mastery, MASTERY_LEVELS } from '@shared/ipc/drills';
import type { Evidence } from '@shared/ipc/forecast';
import type { HandMemory } from '../../store/history/hand-memory';
import { frequenciesAt, typicalFrequencies } from '../hands/frequencies';
import { Habits, lately, overall, timesMet } from '../hands/habits';
import { type Knowledge, wasMissedAt } from './knowledge';
import { isDue } from './schedule';

/** By the share of its latest decisions that were wrong. After one miss, the third right answer makes it solid. */
const LEVELS = { weakFrom: 0.4, solidBelow: 0.2, solidAfter: 2 };

const timesWrong = ({ wrong }: HandMemory): number => sum(Object.values(wrong));

export function levelOf(memory: HandMemory): CellMastery['level'] {
  const share = sum(Object.values(lately(memory)));
  if (share >= LEVELS.weakFrom || timesMet(memory) === 0) return 'weak';
  return share < LEVELS.solidBelow && timesMet(memory) - timesWrong(memory) >= LEVELS.solidAfter
    ? 'solid'
    : 'learning';
}

/** By `cellKey`: how often it comes up, times what this player's choices there give away. */
function costsOf({ rules, chart }: Knowledge, habits: Habits): Map<string, number> {
  const costs = new Map<string, number>();
  for (const { cell, open, often } of frequenciesAt(rules, chart, habits))
    costs.set(cellKey(cell), (costs.get(cellKey(cell)) ?? 0) + often * habits.loss(cell, open));
  return costs;
}

export function evidenceOf({ rules, chart, memories }: Knowledge, habits: Habits): Evidence {
  const all = typicalFrequencies(rules, chart);
  const met = all.filter(({ cell, open }) => habits.hasMet(cell, open));
  return {
    played: sum(memories.map(({ played }) => played)),
    drilled: sum(memories.map(({ drilled }) => drilled)),
    coverage: sum(met.map(({ often }) => often)) / sum(all.map(({ often }) => often)),
  };
}

export const isEnough = ({ played, drilled }: Evidence): boolean => played + drilled >= FEWEST_DECISIONS;

/** A cell is as well known as the weaker of its hands. */
function cellMastery(hands: HandMemory[], cost: number, now: number): CellMastery {
  const [{ row, up }] = hands;
  const wrong = sum(hands.map(timesWrong));
  return {
    row,
    up,
    right: sum(hands.map(timesMet)) - wrong,
    wrong,
    level: MASTERY_LEVELS[Math.max(...hands.map((hand) => MASTERY_LEVELS.indexOf(levelOf(hand))))],
    cost,
    lost: sum(hands.map(({ lost }) => lost)),
    due: hands.some((hand) => isDue(hand, now)),
  };
}

export function masteryOf(knowledge: Knowledge, now: number): Mastery {
  const { chart, here, memories, differing } = knowledge;
  const habits = new Habits(chart, memories, differing);
  const evidence = evidenceOf(knowledge, habits);
  const costs = costsOf(knowledge, habits);
  // Knowing another table's play must not make the cell look known here.
  const shown = memories.filter(
    (memory) =>
      (timesMet(memory) > 0 || isDue(memory, now)) &&
      (!differing.has(cellKey(memory)) || wasMissedAt(here, memory) || isDue(memory, now)),
  );
  const whole = (each: Map<string, number>): number => sum([...each.values()]);
  return {
    ...evidence,
    cells: [...Map.groupBy(shown, cellKey)].map(([key, hands]) =>
      cellMastery(hands, costs.get(key) ?? 0, now),
    ),
    differing: [...differing].map(([key, known]) => ({
      row: chart.cells[key].row,
      up: chart.cells[key].up,
      known,
      cost: costs.get(key) ?? 0,
    })),
    cost: isEnough(evidence)
      ? {
          lately: whole(costs),
          overall: whole(costsOf(knowledge, new Habits(chart, memories, differing, overall))),
        }
      : null,
  };
}
