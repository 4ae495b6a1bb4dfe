import { CHANNELS, HEARTBEAT_MS } from '@shared/ipc/channels';
import type { BrowserWindow, WebContents } from 'electron';
import { logProblem } from '../log';

/** Long enough that a page which is only slow, on a busy machine, is left alone. */
const SILENCE_MS = { running: 9000, loading: 20_000 };
/** Then one more beat is waited for, since the silence may have been main's own, or the computer's sleep. */
const LAST_CHANCE_MS = HEARTBEAT_MS + 100;
const CRASH_MEMORY_MS = 60_000;
const FREE_CRASHES = 3;
const LONGEST_WAIT_MS = 15_000;

const holds = new WeakMap<WebContents, (held: boolean) => void>();

/** For work during which Chromium itself stops the page, as it does while the print dialog is open. */
export async function whilePageIsHeld<T>(page: WebContents, work: () => Promise<T>): Promise<T> {
  holds.get(page)?.(true);
  try {
    return await work();
  } finally {
    holds.get(page)?.(false);
  }
}

/** Brings back a renderer that has crashed or frozen. Main holds the game, so nothing is lost. */
export function watchRenderer(window: BrowserWindow): void {
  const contents = window.webContents;
  let crashes: number[] = [];
  let timer: NodeJS.Timeout | undefined;
  let gone = false;
  let excused = false;
  let held = false;

  function next(step: () => void, ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(step, ms);
  }

  function pastFreeCrashes(): number {
    crashes = crashes.filter((time) => performance.now() - time < CRASH_MEMORY_MS);
    return Math.max(0, crashes.length - FREE_CRASHES);
  }

  function expectBeat(page: keyof typeof SILENCE_MS): void {
    if (gone) return;
    excused = false;
    // A machine so slow that it keeps seeming frozen is given longer.
    const silence = SILENCE_MS[page] * (1 + pastFreeCrashes());
    next(() => next(endFrozenRenderer, LAST_CHANCE_MS), silence);
  }

  function endFrozenRenderer(): void {
    const pid = contents.getOSProcessId();
    // Unlike forcefullyCrashRenderer(), this also ends a stopped process, and writes no dump.
    if (pid > 0 && !held && !contents.isDevToolsOpened()) process.kill(pid, 'SIGKILL');
  }

  function reload(): void {
    gone = false;
    contents.reload();
  }

  holds.set(contents, (isHeld) => {
    held = isHeld;
    expectBeat('running');
  });
  // A hidden page's timers are throttled, so it is excused until it is seen again.
  contents.ipc.on(CHANNELS.heartbeat, (_, hidden) => {
    if (!hidden || gone) return expectBeat('running');
    excused = true;
    clearTimeout(timer);
  });
  contents.on('did-start-navigation', ({ isSameDocument }) => isSameDocument || expectBeat('loading'));
  contents.on('dom-ready', () => expectBeat('running'));
  // Only then, or coming back to a frozen window again and again would keep it frozen.
  window.on('focus', () => excused && expectBeat('running'));
  window.on('closed', () => {
    gone = true;
    clearTimeout(timer);
  });

  contents.on('render-process-gone', (_, { reason }) => {
    void logProblem('The renderer is gone:', reason);
    gone = true;
    held = false;
    crashes.push(performance.now());
    // Always by a timer: reloading inside this event would take the whole app down.
    next(reload, Math.min(1000 * (2 ** pastFreeCrashes() - 1), LONGEST_WAIT_MS));
  });
}
