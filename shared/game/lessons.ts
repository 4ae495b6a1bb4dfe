import type { Advice } from './advice';
import type { Card } from './cards';
import { CREDIT } from './money';
import type { TableReply } from './round';
import type { Action } from './actions';
import type { Rules } from './rules';
import { lasts } from './shoe';
import { kindOf, type RuleOfThumb } from './thumb';

export const LESSONS = ['cards', 'stand', 'soft', 'double', 'split', 'giveUp', 'cost', 'counting'] as const;
export type LessonId = (typeof LESSONS)[number];

export const lessonsAt = (rules: Rules): LessonId[] =>
  LESSONS.filter((lesson) => lesson !== 'counting' || lasts(rules));

export const LESSON_BET = 10 * CREDIT;

/** A check is passed with this many wrong answers, or fewer. */
export const SLIPS_ALLOWED = 1;

const TAUGHT_IN: Record<Action, LessonId> = {
  hit: 'cards',
  stand: 'cards',
  double: 'double',
  split: 'split',
  surrender: 'giveUp',
  insure: 'giveUp',
  decline: 'giveUp',
};

export const isTaughtBy = (lesson: LessonId, action: Action): boolean =>
  LESSONS.indexOf(TAUGHT_IN[action]) <= LESSONS.indexOf(lesson);

export const lessonOf = ({ action, rows }: RuleOfThumb): LessonId =>
  action !== 'stand' ? TAUGHT_IN[action] : kindOf(rows[0]) === 'soft' ? 'soft' : 'stand';

/** The first cards that the player and the dealer get. The rest are shuffled. */
export interface Stack {
  hand: Card[];
  dealer: Card[];
}

/** `of` is a total, a card's points or a true count, or else a built-in table's place in `TABLES`. */
export interface Bar {
  of: number;
  value: number;
}

type Figure = 'ownBust' | 'dealerBust' | 'gain' | 'tableEdges' | 'countEdges';

/** The figures and hands of one lesson at one table. The renderer has the words. */
export interface Lesson {
  edge: number;
  /** What insuring is worth, as a share of the bet. */
  insurance: number;
  thumbs: RuleOfThumb[];
  figures: Partial<Record<Figure, Bar[]>>;
  /** Played to the end, with help. */
  tries: Stack[];
  /** Asked for their first decision, without. */
  checks: Stack[];
}

export interface LessonMove extends TableReply {
  /** For the decision now open. */
  advice: Advice | null;
}
