import type { BOARD_METHODS } from '@shared/ipc/board';
import type { BrowserWindow } from 'electron';
import type { Analyser } from '../../analysis/analyser';
import { FileDialogs } from '../window/file-dialogs';
import { Printer } from '../window/printer';
import type { Session } from '../data/session';
import type { AppLanguage } from '../window/app-language';
import { analysisHandlers } from './analysis';
import type { Handlers } from './handlers';
import { printAndCopyHandlers } from './print-and-copy';

interface Needs {
  session(): Session;
  analyser: Analyser;
  window: BrowserWindow;
  folder: string;
  appLanguage: AppLanguage;
}

export const boardHandlers = ({
  session,
  analyser,
  window,
  folder,
  appLanguage,
}: Needs): Handlers<keyof typeof BOARD_METHODS> => ({
  ...analysisHandlers(() => session().table, analyser),
  ...printAndCopyHandlers(
    new Printer(window.webContents),
    new FileDialogs(window, folder, appLanguage.translate),
  ),
});
