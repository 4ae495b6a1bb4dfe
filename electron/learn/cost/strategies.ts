import { bestAction, cellKey } from '@shared/game/chart';
import type { Action } from '@shared/game/actions';
import { NONE_DEALT } from '@shared/game/shoe';
import { valuesOf } from '../../analysis/advice';
import { type Position, positionKey } from '../../engine/position';
import type { RandomBelow } from '../../engine/shuffle';
import type { Habits } from '../hands/habits';

export type Strategy = (position: Position, random: RandomBelow) => Action;

const STEPS = 2 ** 32;

function remembered<T>(
  keyOf: (position: Position) => string,
  work: (position: Position) => T,
): (position: Position) => T {
  const known = new Map<string, T>();
  return (position) => {
    const key = keyOf(position);
    return known.get(key) ?? (known.set(key, work(position)).get(key) as T);
  };
}

/** The best play of each hand off a full shoe, at one table. It does not count cards, and so never insures. */
export const bestStrategy = (): Strategy =>
  remembered(
    (position) => `${positionKey(position)} ${position.actions} ${position.split && position.splitLimit}`,
    (position) => {
      const { cell, hand, split, seen } = position;
      if (cell.row === 'insurance') return 'decline';
      const inSight = [seen[0], ...hand, ...(split ? [hand[0]] : [])];
      return bestAction(valuesOf({ ...position, seen: inSight, dealt: NONE_DEALT }));
    },
  );

/** Goes wrong as the habits say, and otherwise plays best. */
export function strategyWith(habits: Habits, best: Strategy): Strategy {
  const lapsesAt = remembered(
    ({ cell, actions }) => `${cellKey(cell)} ${actions}`,
    ({ cell, actions }) => Object.entries(habits.lapses(cell, actions)) as [Action, number][],
  );
  return (position, random) => {
    let mark = random(STEPS) / STEPS;
    return lapsesAt(position).find(([, chance]) => (mark -= chance) < 0)?.[0] ?? best(position, random);
  };
}
