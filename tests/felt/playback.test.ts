// @vitest-environment happy-dom
import { expect, onTestFinished, test, vi } from 'vitest';
import { effectScope } from 'vue';
import { usePlayback } from '../../renderer/felt/playback';
import { stackedTable } from '../support/live-table';

const PACE = 100;

function dealing() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const playback = effectScope().run(() =>
    usePlayback(
      () => PACE,
      () => 0,
    ),
  );
  const { frames } = stackedTable().deal(0, [0, 1000, 0]).value;
  const landed = [];
  const done = playback.play(frames, (frame) => landed.push(frame));
  return { ...playback, frames, landed, done };
}

test('frames land in order, and a total waits for its card', async () => {
  const { view, playing, frames, landed } = dealing();
  await vi.advanceTimersByTimeAsync(1.5 * PACE);
  expect([view.value.hands[0].cards.length, view.value.hands[0].score]).toEqual([1, null]);
  await vi.advanceTimersByTimeAsync(PACE);
  expect([view.value.hands[0].score.total, playing.value]).toEqual([10, true]);
  await vi.runAllTimersAsync();
  expect([landed, view.value, playing.value]).toEqual([frames, frames.at(-1).view, false]);
});

test('a skip lands every frame, with no time passing', async () => {
  const { skip, done, view, frames, landed } = dealing();
  await vi.advanceTimersByTimeAsync(1.5 * PACE);
  skip();
  await done;
  expect([landed, view.value]).toEqual([frames, frames.at(-1).view]);
});

test('what is dropped lands no further frame', async () => {
  const { show, done, view, playing, frames, landed } = dealing();
  await vi.advanceTimersByTimeAsync(1.5 * PACE);
  show(null);
  await Promise.all([done, vi.runAllTimersAsync()]);
  expect([landed, view.value, playing.value]).toEqual([frames.slice(0, 1), null, false]);
});

test('new frames take over from those still playing', async () => {
  const { play, done, playing, view, landed } = dealing();
  const { frames } = stackedTable({ cards: '2s 3d 4h 5c' }).deal(0, [500, 0, 0]).value;
  void play(frames);
  await done;
  expect(playing.value).toBe(true);
  await vi.runAllTimersAsync();
  expect([landed.length, view.value]).toEqual([1, frames.at(-1).view]);
});
