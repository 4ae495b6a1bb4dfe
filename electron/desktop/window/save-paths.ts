import { homedir } from 'node:os';
import { extname } from 'node:path';
import { isTaken, saveTarget } from '../../history/file/target';
import { refusalError } from '../../refusals/errors';

/** On Windows, Electron throws when Documents is redirected to a drive that is not there. */
export function startingFolder(app: { getPath(name: 'documents'): string }): string {
  try {
    return app.getPath('documents');
  } catch {
    return homedir();
  }
}

/** Where to write a file of this kind, given the name that was typed. The name never changes the kind. */
export function targetFor(chosen: string, extension: string, dataFolder: string): string {
  const named = extname(chosen).toLowerCase() === `.${extension}` ? chosen : `${chosen}.${extension}`;
  const target = saveTarget(named, dataFolder);
  // The dialog did not ask about overwriting a longer name.
  if (named !== chosen && isTaken(named)) throw refusalError('bad-file', 'storage.exists', { path: named });
  return target;
}
