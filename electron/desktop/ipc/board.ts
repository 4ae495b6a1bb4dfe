import type { BOARD_METHODS } from '@shared/ipc/board';
import type { BrowserWindow } from 'electron';
import type { Analyser } from '../../analysis/analyser';
import { FileDialogs } from '../window/file-dialogs';
import { Printer } from '../window/printer';
import type { Session } from '../data/session';
import type { Voice } from '../window/voice';
import { analysisHandlers } from './analysis';
import type { Handlers } from './handlers';
import { takeAwayHandlers } from './take-away';

interface Needs {
  session(): Session;
  analyser: Analyser;
  window: BrowserWindow;
  folder: string;
  voice: Voice;
}

export const boardHandlers = ({
  session,
  analyser,
  window,
  folder,
  voice,
}: Needs): Handlers<keyof typeof BOARD_METHODS> => ({
  ...analysisHandlers(() => session().table, analyser),
  ...takeAwayHandlers(new Printer(window.webContents), new FileDialogs(window, folder, voice.translate)),
});
