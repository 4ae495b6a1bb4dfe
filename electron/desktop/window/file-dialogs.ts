import fs from 'node:fs';
import { join } from 'node:path';
import { dayOf } from '@shared/player/day';
import { type Message, say } from '@shared/messages/message';
import type { Translate } from '@shared/messages/translator';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import { cancellation, refusalError } from '../../refusals/errors';
import { startingFolder, targetFor } from './save-paths';

type FileKind = 'jsonl' | 'csv' | 'sqlite' | 'pdf';

const usualPath = (name: string): string =>
  join(startingFolder(app), `blackjack-${name}-${dayOf(Date.now())}`);

/** Paths come from the system's own dialogs, never from the page. */
export class FileDialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly dataFolder: string,
    private readonly translate: Translate,
  ) {}

  async askToOpen(title: Message, kind: FileKind): Promise<string> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: this.translate(title),
      filters: [this.filterFor(kind), { name: this.translate(say('dialog.allFiles')), extensions: ['*'] }],
      defaultPath: startingFolder(app),
      properties: ['openFile'],
    });
    if (filePaths.length === 0) throw cancellation();
    const [path] = filePaths;
    // Waiting for a pipe's writer could not be cancelled.
    if (!fs.statSync(path).isFile()) throw refusalError('bad-file', 'storage.notAFile');
    return path;
  }

  async askToSave(title: Message, name: string, kind: FileKind): Promise<string> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: this.translate(title),
      filters: [this.filterFor(kind)],
      defaultPath: `${usualPath(name)}.${kind}`,
      properties: ['showOverwriteConfirmation'],
    });
    if (canceled) throw cancellation();
    return targetFor(filePath, kind, this.dataFolder);
  }

  /** What the dialog would have offered, numbered if need be so that it replaces nothing. */
  unaskedPath(name: string, kind: FileKind): string {
    fs.mkdirSync(startingFolder(app), { recursive: true });
    let path = `${usualPath(name)}.${kind}`;
    for (let copy = 2; fs.existsSync(path); copy++) path = `${usualPath(name)}-${copy}.${kind}`;
    return path;
  }

  private filterFor(kind: FileKind): FileFilter {
    return { name: this.translate(say(`dialog.kind.${kind}`)), extensions: [kind] };
  }
}
