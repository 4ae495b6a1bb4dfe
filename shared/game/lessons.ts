import type { Card } from './cards';
import { CREDIT } from './money';
import type { Action } from './actions';
import type { Rules } from './rules';
import { lasts } from './shoe';
import { kindOf, type RuleOfThumb } from './thumb';

/** In the order of the course. Stored data holds these names. */
export const LESSONS = [
  'first',
  'cards',
  'stand',
  'soft',
  'double',
  'split',
  'giveUp',
  'cost',
  'counting',
] as const;
export type LessonId = (typeof LESSONS)[number];

export const lessonsAt = (rules: Rules): LessonId[] =>
  LESSONS.filter((lesson) => lesson !== 'counting' || lasts(rules));

/** Whoever has passed any lesson is beyond the guided round. */
export const lessonAfter = (rules: Rules, passed: LessonId[]): LessonId | undefined =>
  lessonsAt(rules).find((lesson) => (lesson === 'first' ? passed.length === 0 : !passed.includes(lesson)));

export const LESSON_BET = 10 * CREDIT;

/** A check is passed with this many wrong answers, or fewer. */
export const SLIPS_ALLOWED = 1;

const TAUGHT_IN: Record<Action, LessonId> = {
  hit: 'first',
  stand: 'first',
  double: 'double',
  split: 'split',
  surrender: 'giveUp',
  insure: 'giveUp',
  decline: 'giveUp',
};

export const isTaughtBy = (lesson: LessonId, action: Action): boolean =>
  LESSONS.indexOf(TAUGHT_IN[action]) <= LESSONS.indexOf(lesson);

export const lessonOf = ({ action, rows }: Pick<RuleOfThumb, 'rows'> & { action: Action }): LessonId =>
  action !== 'stand' && action !== 'hit' ? TAUGHT_IN[action] : kindOf(rows[0]) === 'soft' ? 'soft' : 'stand';

/** The first cards that the player and the dealer get. The rest are shuffled. */
export interface Stack {
  hand: Card[];
  dealer: Card[];
}
