import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { refusalError } from '../../refusals/errors';

/** By what the system takes them for, since links, mounts and letter case give one folder many names. */
function areOneFolder(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => fs.statSync(path, { bigint: true }));
  // Some network drives number every file 0.
  if (a.ino === 0n) return fs.realpathSync.native(paths[0]) === fs.realpathSync.native(paths[1]);
  return a.dev === b.dev && a.ino === b.ino;
}

function liesIn(folder: string, path: string): boolean {
  const above = dirname(path);
  return above !== path && (areOneFolder(above, folder) || liesIn(folder, above));
}

/** The file that saving under this name would write, which for a link is the one it leads to. Never one of the app's own. */
export function saveTarget(path: string, dataFolder: string): string {
  const present = fs.statSync(path, { throwIfNoEntry: false });
  const real = present
    ? fs.realpathSync.native(path)
    : join(fs.realpathSync.native(dirname(path)), basename(path));
  if ([path, real].some((each) => liesIn(dataFolder, each)))
    throw refusalError('bad-file', 'storage.ownFolder');
  if (present && !present.isFile()) throw refusalError('bad-file', 'storage.notAFile');
  return present && fs.lstatSync(path).isSymbolicLink() ? real : path;
}

/** A link that leads nowhere takes a name too. */
export const isTaken = (path: string): boolean => fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
