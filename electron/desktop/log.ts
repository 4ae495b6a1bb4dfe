import { join } from 'node:path';
import { type Refusal, refuse } from '@shared/ipc/result';
import { app } from 'electron';
import { refusalFor } from '../refusals/errors';
import { makeFolder } from '../store/base/lock';
import { PRIVATE } from '../store/base/whole-file';

/** Two files of this size at most: the log, and the one before it. */
const LOG_BYTES = 256 * 1024;

/** Most runs log nothing, so the library loads on first use. */
export async function logProblem(what: string, cause?: unknown): Promise<void> {
  const { default: log } = await import('electron-log/node');
  const folder = join(app.getPath('userData'), 'logs');
  try {
    makeFolder(folder);
  } catch {
    // The library says so on the console, and there is nowhere else to say it.
  }
  log.transports.file.resolvePathFn = () => join(folder, 'main.log');
  log.transports.file.writeOptions = { flag: 'a', mode: PRIVATE };
  log.transports.file.maxSize = LOG_BYTES;
  // A kiosk's console may be a file that nobody ever trims.
  if (!process.stderr.isTTY) log.transports.console.level = false;
  log.error(what, cause ?? '');
}

/** As `refusalFor`, but a bug is logged and gets a refusal too. */
export function refusalOrBug(error: unknown): Refusal {
  try {
    return refusalFor(error);
  } catch {
    void logProblem('A bug:', error);
    return refuse('internal', 'refusal.bug');
  }
}
