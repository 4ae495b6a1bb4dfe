import type { COURSE_METHODS } from '@shared/course';
import type { Analyser } from '../../analysis/analyser';
import type { Session } from '../session';
import type { Handlers } from './handlers';

interface Needs {
  session(): Session;
  analyser: Analyser;
}

export const courseHandlers: (needs: Needs) => Handlers<keyof typeof COURSE_METHODS> = () => ({});
