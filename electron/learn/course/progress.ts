import { type LessonId, lessonsAt } from '@shared/game/lessons';
import { playsAlike, type Rules, sameRules } from '@shared/game/rules';
import type { Bookmark, CourseProgress } from '@shared/ipc/course';
import type { Database } from '../../store/base/connection';
import { readPreference, updatePreference } from '../../store/state/preferences';

/** What a blackjack pays changes no play, unless one can be drawn to. */
const teachesAlike = (lesson: LessonId, a: Rules, b: Rules): boolean =>
  lesson === 'first' ||
  playsAlike(a.blackjack === 'two-card' ? { ...a, blackjackPays: b.blackjackPays } : a, b);

export function progressAt(db: Database, rules: Rules): CourseProgress {
  const { tables, begun } = readPreference(db, 'course');
  return {
    passed: lessonsAt(rules).filter((lesson) =>
      tables.some((table) => table.passed.includes(lesson) && teachesAlike(lesson, table.rules, rules)),
    ),
    begun: begun.filter((each) => teachesAlike(each.lesson, each.rules, rules)),
  };
}

export function keepBookmark(db: Database, place: Bookmark): void {
  const others = readPreference(db, 'course').begun.filter(
    ({ lesson, rules }) => lesson !== place.lesson || !teachesAlike(lesson, rules, place.rules),
  );
  updatePreference(db, 'course', { begun: place.step > 0 ? [...others, place] : others });
}

export function passLesson(db: Database, rules: Rules, lesson: LessonId): void {
  const { tables } = readPreference(db, 'course');
  const before = tables.find((table) => sameRules(table.rules, rules));
  const passed = [...new Set(before?.passed).add(lesson)];
  updatePreference(db, 'course', {
    tables: [...tables.filter((table) => table !== before), { rules, passed }],
  });
}
