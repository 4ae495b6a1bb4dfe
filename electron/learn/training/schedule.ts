import { morningOf } from '@shared/player/day';
import type { Answer, Due } from '@shared/ipc/drills';
import type { HandMemory } from '../../store/history/hand-memory';

/** In days, by how many days a hand has been right on since its last miss. One more, and it is learnt. */
const RESTS = [1, 3, 7, 21];

/** A hand is taken to be half forgotten after so many days, and after longer for each further day that it is right. */
const HALF_LIFE = { days: 3, growth: 1.5 };
const DAY = 86_400_000;

/** A hand just answered is still worth something, and one never met is worth half of one that is forgotten. */
const FADED = { least: 0.01, unmet: 0.5 };

const rightSinceMiss = ({ missed, rightDays }: HandMemory): number[] =>
  rightDays.filter((at) => at > (missed?.at ?? -Infinity));

/** How much asking a hand now would bring back, from 0 to 1. */
export function faded(memory: HandMemory, now: number): number {
  const since = rightSinceMiss(memory);
  if (since.length === 0 || since[0] > now) return memory.missed ? 1 : FADED.unmet;
  const halfLife = HALF_LIFE.days * DAY * HALF_LIFE.growth ** (since.length - 1);
  return Math.max(FADED.least, 1 - 2 ** ((since[0] - now) / halfLife));
}

/** The end of its rest: at once after a miss, and never for a hand that has not been missed or is learnt. */
export function dueAt(memory: HandMemory, now: number): number {
  if (!memory.missed) return Infinity;
  const since = rightSinceMiss(memory);
  // A right answer that lies ahead was given by a wrong clock, and there is no telling how long ago.
  if (since.length === 0 || since[0] > now) return -Infinity;
  return since.length > RESTS.length ? Infinity : morningOf(since[0], RESTS[since.length - 1]);
}

export const isDue = (memory: HandMemory, now: number): boolean => dueAt(memory, now) <= now;

export function comesBack(memory: HandMemory, now: number): Answer['comesBack'] {
  const wait = dueAt(memory, now) - now;
  return wait <= 0 ? 'soon' : wait === Infinity ? 'never' : wait;
}

export function dueAmong(memories: HandMemory[], now: number): Due {
  const resting = memories.map((memory) => dueAt(memory, now)).filter((at) => at > now);
  const next = Math.min(...resting);
  return { count: memories.length - resting.length, next: next === Infinity ? null : next };
}
