import type { DRILLS_METHODS } from '@shared/drills';
import type { Analyser } from '../../analysis/analyser';
import type { Session } from '../session';
import type { Handlers } from './handlers';

interface Needs {
  session(): Session;
  analyser: Analyser;
}

export const drillsHandlers: (needs: Needs) => Handlers<keyof typeof DRILLS_METHODS> = () => ({});
