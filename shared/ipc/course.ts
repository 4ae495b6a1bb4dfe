import * as z from 'zod/mini';
import { strictObject as object } from 'zod/mini';
import { DECK } from '../game/cards';
import { type Lesson, type LessonId, type LessonMove, LESSONS } from '../game/lessons';
import { method, returns } from './method';
import { action, rules } from './schemas';
import type { RuleOfThumb } from '../game/thumb';

const lesson = z.enum(LESSONS);
const cards = (least: number): z.ZodMiniType<(typeof DECK)[number][]> =>
  z.array(z.literal(DECK)).check(z.minLength(least), z.maxLength(8));

export const COURSE_METHODS = {
  /** In the order in which they are matched. */
  'learn.rulesOfThumb': method('owner', object({ rules }), returns<RuleOfThumb[]>()),
  'course.lesson': method('owner', object({ rules, lesson }), returns<Lesson>()),
  /** The lessons passed at a table. */
  'course.progress': method('owner', object({ rules }), returns<LessonId[]>()),
  'course.pass': method('owner', object({ rules, lesson }), returns<LessonId[]>()),
  /** A round at a table of its own, which stores nothing. */
  'course.deal': method('owner', object({ rules, hand: cards(2), dealer: cards(1) }), returns<LessonMove>()),
  'course.act': method('owner', object({ revision: z.int(), action }), returns<LessonMove>()),
};
