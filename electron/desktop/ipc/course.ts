import type { COURSE_METHODS } from '@shared/ipc/course';
import { ok } from '@shared/ipc/result';
import type { Analyser } from '../../analysis/analyser';
import { LessonTable } from '../../learn/course/lesson-table';
import { passedAt, passLesson } from '../../learn/course/progress';
import type { Teacher } from '../../learn/course/teacher';
import type { Session } from '../data/session';
import type { Handlers } from './handlers';

export function courseHandlers(
  session: () => Pick<Session, 'db'>,
  analyser: Pick<Analyser, 'advise'>,
  teacher: Teacher,
): Handlers<keyof typeof COURSE_METHODS> {
  const table = new LessonTable(analyser);
  return {
    'learn.rulesOfThumb': async ({ rules }) => ok(await teacher.rulesOfThumb(rules)),
    'course.lesson': async ({ rules, lesson }) => ok(await teacher.lesson(rules, lesson)),
    'course.progress': ({ rules }) => ok(passedAt(session().db, rules)),
    'course.pass': ({ rules, lesson }) => ok(passLesson(session().db, rules, lesson)),
    'course.deal': ({ rules, ...stack }) => table.deal(rules, stack),
    'course.act': ({ revision, action }) => table.act(revision, action),
  };
}
