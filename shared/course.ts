import { strictObject as object } from 'zod/mini';
import { method, returns } from './method';
import { rules } from './schemas';
import type { RuleOfThumb } from './thumb';

export const COURSE_METHODS = {
  /** In the order in which they are matched. */
  'learn.rulesOfThumb': method('owner', object({ rules }), returns<RuleOfThumb[]>()),
};
