// @vitest-environment happy-dom
import { ok, refuse } from '@shared/ipc/result';
import { say } from '@shared/messages/message';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ask } from '../../renderer/state/ask';
import { useNotices } from '../../renderer/state/notices';
import { usePlaces } from '../../renderer/state/places';
import { standInBridge } from '../support/bridge';

const NEWS = [say('backup.saved', { path: 'here' })];
const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
let notices, handlers;

beforeEach(() => {
  vi.useFakeTimers();
  handlers = { 'backup.save': () => refuse('storage', 'storage.full'), 'history.imports': () => ok([]) };
  standInBridge(handlers);
  notices = useNotices();
});

afterEach(() => {
  vi.useRealTimers();
});

test('good news goes after six seconds, each time', async () => {
  for (let time = 0; time < 2; time++) {
    notices.tell(NEWS);
    await wait(5900);
    expect(notices.current).not.toBeNull();
    await wait(200);
    expect(notices.current).toBeNull();
  }
});

test('a problem in the background waits to be read, even one that replaces news about to go', async () => {
  notices.tell(NEWS);
  await wait(5900);
  notices.tell(NEWS, true);
  await wait(60_000);
  expect(notices.current.problem).toBe(true);
});

test('a refusal goes once the same thing works, and not for another', async () => {
  await ask('backup.save');
  await ask('history.imports');
  expect(notices.current.problem).toBe(true);
  handlers['backup.save'] = () => ok({ path: 'here' });
  await ask('backup.save');
  expect(notices.current).toBeNull();
});

test('a refusal does not stay for good', async () => {
  await ask('backup.save');
  await wait(29_000);
  expect(notices.current.problem).toBe(true);
  await wait(2000);
  expect(notices.current).toBeNull();
});

test('no notice follows the player to another screen, or back', () => {
  for (const leave of [() => usePlaces().open('settings'), usePlaces().back]) {
    notices.tell(NEWS, true);
    leave();
    expect(notices.current).toBeNull();
  }
});
