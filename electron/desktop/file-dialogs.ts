import { join } from 'node:path';
import { dayOf } from '@shared/day';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import { cancellation } from '../store/errors';
import { startingFolder, targetFor } from './save-paths';

const FILE_KINDS = {
  jsonl: { name: 'History file', extensions: ['jsonl'] },
  csv: { name: 'Spreadsheet', extensions: ['csv'] },
  sqlite: { name: 'Backup', extensions: ['sqlite'] },
} satisfies Record<string, FileFilter>;

type FileKind = keyof typeof FILE_KINDS;

/** Paths come from the system's own dialogs, never from the page. */
export class FileDialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly dataFolder: string,
  ) {}

  async askToOpen(title: string, kind: FileKind): Promise<string> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title,
      filters: [FILE_KINDS[kind], { name: 'All files', extensions: ['*'] }],
      defaultPath: startingFolder(app),
      properties: ['openFile'],
    });
    if (filePaths.length === 0) throw cancellation();
    return filePaths[0];
  }

  async askToSave(title: string, name: string, kind: FileKind): Promise<string> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title,
      filters: [FILE_KINDS[kind]],
      defaultPath: join(startingFolder(app), `blackjack-${name}-${dayOf(Date.now())}.${kind}`),
      properties: ['showOverwriteConfirmation'],
    });
    if (canceled) throw cancellation();
    return targetFor(filePath, kind, this.dataFolder);
  }
}
