import type { BOARD_METHODS } from '@shared/board';
import type { BrowserWindow } from 'electron';
import type { Analyser } from '../../analysis/analyser';
import { FileDialogs } from '../file-dialogs';
import { Printer } from '../printer';
import type { Session } from '../session';
import type { Voice } from '../voice';
import type { Handlers } from './handlers';
import { takeAwayHandlers } from './take-away';

interface Needs {
  session(): Session;
  analyser: Analyser;
  window: BrowserWindow;
  folder: string;
  voice: Voice;
}

export const boardHandlers = ({ window, folder, voice }: Needs): Handlers<keyof typeof BOARD_METHODS> => ({
  ...takeAwayHandlers(new Printer(window.webContents), new FileDialogs(window, folder, voice.translate)),
});
