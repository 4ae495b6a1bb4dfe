import type { COURSE_METHODS } from '@shared/ipc/course';
import { ok } from '@shared/ipc/result';
import { type Analyser, ANALYSER_LIMITS } from '../../analysis/analyser';
import { LessonTable } from '../../learn/course/lesson-table';
import { passedAt, passLesson } from '../../learn/course/progress';
import { Teacher } from '../../learn/course/teacher';
import startTeacherWorker from '../../learn/course/teacher.worker?nodeWorker';
import type { Session } from '../data/session';
import type { Handlers } from './handlers';

interface Needs {
  session(): Pick<Session, 'db'>;
  analyser: Pick<Analyser, 'advise' | 'chart'>;
}

export function courseHandlers({ session, analyser }: Needs): Handlers<keyof typeof COURSE_METHODS> {
  const teacher = new Teacher(analyser, () => startTeacherWorker({ resourceLimits: ANALYSER_LIMITS }));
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
