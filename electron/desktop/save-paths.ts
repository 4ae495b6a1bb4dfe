import fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, extname } from 'node:path';
import { refused } from '../refusals/refused';

/** On Windows, Electron throws when Documents is redirected to a drive that is not there. */
export function startingFolder(app: { getPath(name: 'documents'): string }): string {
  try {
    return app.getPath('documents');
  } catch {
    return homedir();
  }
}

/** By what the system takes them for, since links, mounts and letter case give one folder many names. */
function areOneFolder(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => fs.statSync(path, { bigint: true }));
  // Some network drives number every file 0.
  if (a.ino === 0n) return fs.realpathSync.native(paths[0]) === fs.realpathSync.native(paths[1]);
  return a.dev === b.dev && a.ino === b.ino;
}

/** Where to write a file of this kind, given the name that was typed. The name never changes the kind. */
export function targetFor(chosen: string, extension: string, dataFolder: string): string {
  if (areOneFolder(dirname(chosen), dataFolder)) {
    throw refused('bad-file', 'storage.ownFolder');
  }
  if (extname(chosen).toLowerCase() === `.${extension}`) return chosen;
  // The dialog did not ask about overwriting this longer name.
  const named = `${chosen}.${extension}`;
  if (!fs.existsSync(named)) return named;
  throw refused('bad-file', 'storage.exists', { path: named });
}
