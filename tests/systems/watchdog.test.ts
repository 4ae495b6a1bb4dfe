import { EventEmitter } from 'node:events';
import { CHANNELS } from '@shared/ipc/channels';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchRenderer, whilePageIsHeld } from '../../electron/desktop/window/watchdog';

vi.mock('../../electron/desktop/log', () => ({ logProblem: () => {} }));

let window, contents, kill;
const beat = (hidden = false) => contents.ipc.emit(CHANNELS.heartbeat, {}, hidden);

beforeEach(() => {
  vi.useFakeTimers();
  kill = vi.spyOn(process, 'kill').mockReturnValue(true);
  contents = Object.assign(new EventEmitter(), {
    ipc: new EventEmitter(),
    reload: vi.fn(),
    getOSProcessId: () => 4321,
    isDevToolsOpened: () => false,
  });
  window = Object.assign(new EventEmitter(), { webContents: contents });
  watchRenderer(window);
  beat();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a page that is only slow is left alone, and one silent for ten seconds is ended', () => {
  for (let stall = 0; stall < 5; stall++) {
    vi.advanceTimersByTime(9000);
    beat();
  }
  expect(kill).not.toHaveBeenCalled();
  vi.advanceTimersByTime(10_000);
  expect(kill).toHaveBeenCalledExactlyOnceWith(4321, 'SIGKILL');
});

test('a hidden page may stay silent', () => {
  beat(true);
  vi.advanceTimersByTime(3600_000);
  expect(kill).not.toHaveBeenCalled();
});

test('a page that froze while hidden is ended once it is focused, however often', () => {
  beat(true);
  for (let visit = 0; visit < 3; visit++) {
    window.emit('focus');
    vi.advanceTimersByTime(4000);
  }
  expect(kill).toHaveBeenCalledOnce();
});

test('a page is left alone for as long as the print dialog holds it, and then watched afresh', async () => {
  const dialog = Promise.withResolvers();
  const printing = whilePageIsHeld(contents, () => dialog.promise);
  beat();
  window.emit('focus');
  vi.advanceTimersByTime(3600_000);
  dialog.resolve();
  await printing;
  vi.advanceTimersByTime(9000);
  expect(kill).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(kill).toHaveBeenCalledOnce();
});

test('a page that crashed under the print dialog is watched when it is back', () => {
  void whilePageIsHeld(contents, () => new Promise(() => {}));
  contents.emit('render-process-gone', {}, { reason: 'crashed' });
  vi.advanceTimersByTime(1);
  beat();
  vi.advanceTimersByTime(10_000);
  expect(kill).toHaveBeenCalledOnce();
});

test('a crash is mended at once, but not inside its own event', () => {
  contents.emit('render-process-gone', {}, { reason: 'crashed' });
  expect(contents.reload).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(contents.reload).toHaveBeenCalledOnce();
});
