import { type LessonId, LESSONS } from '@shared/game/lessons';
import { type Rules, sameRules } from '@shared/game/rules';
import type { Database } from '../../store/base/connection';
import { readPreference, updatePreference } from '../../store/state/preferences';

export const passedAt = (db: Database, rules: Rules): LessonId[] =>
  readPreference(db, 'course').tables.find((table) => sameRules(table.rules, rules))?.passed ?? [];

export function passLesson(db: Database, rules: Rules, lesson: LessonId): LessonId[] {
  const before = passedAt(db, rules);
  const passed = LESSONS.filter((each) => each === lesson || before.includes(each));
  const others = readPreference(db, 'course').tables.filter((table) => !sameRules(table.rules, rules));
  updatePreference(db, 'course', { tables: [...others, { rules, passed }] });
  return passed;
}
