import type { BOARD_METHODS } from '@shared/board';
import type { Analyser } from '../../analysis/analyser';
import type { Session } from '../session';
import type { Handlers } from './handlers';

interface Needs {
  session(): Session;
  analyser: Analyser;
}

export const boardHandlers: (needs: Needs) => Handlers<keyof typeof BOARD_METHODS> = () => ({});
