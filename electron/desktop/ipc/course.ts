import type { COURSE_METHODS } from '@shared/ipc/course';
import { ok } from '@shared/ipc/result';
import type { Analyser } from '../../analysis/analyser';
import { playLessonRound } from '../../learn/course/round';
import { keepBookmark, passLesson, progressAt } from '../../learn/course/progress';
import type { Teacher } from '../../learn/course/teacher';
import type { Session } from '../data/session';
import type { Handlers } from './handlers';

export function courseHandlers(
  session: () => Pick<Session, 'db'>,
  analyser: Pick<Analyser, 'advise'>,
  teacher: Teacher,
): Handlers<keyof typeof COURSE_METHODS> {
  return {
    'learn.rulesOfThumb': async ({ rules }) => ok(await teacher.rulesOfThumb(rules)),
    'course.material': async ({ rules, lesson, needs }) => ok(await teacher.material(rules, lesson, needs)),
    'course.progress': ({ rules }) => ok(progressAt(session().db, rules)),
    'course.bookmark': (place) => (keepBookmark(session().db, place), ok(null)),
    'course.pass': ({ rules, lesson }) => (passLesson(session().db, rules, lesson), ok(null)),
    'course.play': (round) => playLessonRound(analyser, round),
  };
}
