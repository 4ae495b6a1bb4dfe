import { CHANNELS } from '@shared/channels';
import type { BrowserWindow } from 'electron';
import { logProblem } from './log';

const BEAT_MS = 250;
/** Beats are counted, not timed, so that a sleeping computer or a busy main process is no freeze. */
const BEATS_TO_FREEZE = { running: 8, loading: 80 };
const CRASH_MEMORY_MS = 60_000;
const FREE_CRASHES = 3;
const LONGEST_WAIT_MS = 15_000;

/** Brings back a renderer that has crashed or frozen. Main holds the game, so nothing is lost. */
export function watchRenderer(window: BrowserWindow): void {
  const contents = window.webContents;
  let missed = 0;
  let crashes: number[] = [];
  let reloading: NodeJS.Timeout | null = null;

  const pastFreeCrashes = (): number => {
    crashes = crashes.filter((time) => performance.now() - time < CRASH_MEMORY_MS);
    return Math.max(0, crashes.length - FREE_CRASHES);
  };

  contents.ipc.on(CHANNELS.heartbeat, () => (missed = 0));
  contents.on('did-stop-loading', () => (missed = 0));

  const heartbeat = setInterval(() => {
    if (reloading || !window.isVisible() || contents.isDevToolsOpened()) return;
    // A machine so slow that it keeps seeming frozen is given longer.
    const patience = BEATS_TO_FREEZE[contents.isLoading() ? 'loading' : 'running'] * (1 + pastFreeCrashes());
    if (++missed <= patience) return contents.send(CHANNELS.heartbeat);
    missed = 0;
    // Unlike forcefullyCrashRenderer(), this also ends a stopped process, and writes no dump.
    const pid = contents.getOSProcessId();
    if (pid > 0) process.kill(pid, 'SIGKILL');
  }, BEAT_MS);

  contents.on('render-process-gone', (_, { reason }) => {
    void logProblem('The renderer is gone:', reason);
    crashes.push(performance.now());
    const wait = Math.min(1000 * (2 ** pastFreeCrashes() - 1), LONGEST_WAIT_MS);
    // Reloading inside this event would take the whole app down.
    reloading ??= setTimeout(() => {
      reloading = null;
      missed = 0;
      contents.reload();
    }, wait);
  });

  window.on('closed', () => {
    clearInterval(heartbeat);
    clearTimeout(reloading ?? undefined);
  });
}
