import type { COURSE_METHODS } from '@shared/course';
import { ok } from '@shared/result';
import { type Analyser, ANALYSER_LIMITS } from '../../analysis/analyser';
import { Teacher } from '../../learn/teacher';
import startTeacherWorker from '../../learn/teacher.worker?nodeWorker';
import type { Session } from '../session';
import type { Handlers } from './handlers';

interface Needs {
  session(): Session;
  analyser: Analyser;
}

export function courseHandlers({ analyser }: Needs): Handlers<keyof typeof COURSE_METHODS> {
  const teacher = new Teacher(analyser, () => startTeacherWorker({ resourceLimits: ANALYSER_LIMITS }));
  return {
    'learn.rulesOfThumb': async ({ rules }) => ok(await teacher.rulesOfThumb(rules)),
  };
}
