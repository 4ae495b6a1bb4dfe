// @vitest-environment happy-dom
import { mount } from '@vue/test-utils';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readRound } from '../../electron/store/history/round-rows';
import { useReplay } from '../../renderer/history/replay/replay';
import { useSettings } from '../../renderer/state/settings';
import { word } from '../../renderer/words/language';
import { playStacked } from '../support/folders';
import { reviewing } from '../support/review';

const SOUND = { cards: 'Ts Td 9h 8c', actions: ['stand'] };
const standOn11 = (bet) => ({ bets: [bet, 0, 0], cards: '6s 6d 5h Kc Qs', actions: ['stand'] });
/** Against a 6: a wrong stand on 11, a right stand on 18, and a wrong hit on 19. */
const THREE_BOXES = {
  bets: [10, 10, 10],
  cards: '6s Th Ts 6d 5h 8h 9h Kc Qs Js',
  actions: ['stand', 'stand', 'hit'],
};

/** Plays the rounds a minute apart, and opens the one at `start`. */
async function replaying(rounds, { start = 0, filter = {}, order = 'newest' } = {}) {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { db } = await reviewing((db) => {
    for (const round of rounds) {
      vi.advanceTimersByTime(60_000);
      playStacked(db, round);
    }
  });
  await useSettings().update({ muted: true });
  const ids = rounds.map((_, index) => readRound(db, index + 1).id);
  let state;
  const host = mount({
    setup: () => void (state = useReplay(() => ({ filter, order, forwards: 'down' }))),
    render: () => null,
  });
  onTestFinished(() => host.unmount());
  await state.load(ids[start]);
  return { state, row: () => state.view.turn?.cell.row, round: () => ids.indexOf(state.replay.entry.id) };
}

test.each([
  [{}, 'hard-11'],
  [{ row: 'hard-19', up: 6, mistakes: true }, 'hard-19'],
  [{ action: 'hit' }, 'hard-19'],
  [{ row: 'hard-18' }, 'hard-18'],
])('under the filter %j, it opens on %s', async (filter, expected) => {
  const { row } = await replaying([THREE_BOXES], { filter });
  expect(row()).toBe(expected);
});

test('Next mistake goes through the round, then skips sound rounds, then says that it is over', async () => {
  const { state, row, round } = await replaying([standOn11(5), SOUND, THREE_BOXES], { start: 2 });
  await state.nextMistake();
  expect([round(), row()]).toEqual([2, 'hard-19']);
  await state.nextMistake();
  expect([round(), row()]).toEqual([0, 'hard-11']);
  await state.nextMistake();
  expect(word(state.message)).toMatch(/no more mistakes/);
  state.seek(0);
  expect(state.message).toBeNull();
});

test('in a leak’s rounds, Next mistake keeps to that leak', async () => {
  const filter = { row: 'hard-11', up: 6, mistakes: true };
  const { state, row, round } = await replaying([standOn11(5), THREE_BOXES], { start: 1, filter });
  await state.nextMistake();
  expect([round(), row()]).toEqual([0, 'hard-11']);
});

test('the next round is the next in the list’s order, past any resets', async () => {
  const rounds = [standOn11(20), { ...standOn11(5), bankroll: 500 }, standOn11(50)];
  const { state, round } = await replaying(rounds, { start: 1 });
  await state.nextRound('next');
  expect(round()).toBe(0);
  await state.nextRound('next');
  expect([round(), word(state.message)]).toEqual([0, 'This is the last round in the list.']);
});

test('with the costliest first, the neighbours are those by cost', async () => {
  const rounds = [standOn11(20), standOn11(5), standOn11(50)];
  const { state, round } = await replaying(rounds, { order: 'costliest' });
  await state.nextRound('next');
  expect(round()).toBe(1);
  await state.nextRound('previous');
  await state.nextRound('previous');
  expect(round()).toBe(2);
});

test('steps stay within the round, play runs to its end, and a step stops it', async () => {
  const { state } = await replaying([THREE_BOXES]);
  const last = state.replay.frames.length - 1;
  state.seek(-1);
  expect(state.step).toBe(0);
  void state.toggleRunning();
  await vi.runAllTimersAsync();
  expect([state.step, state.running, state.view]).toEqual([last, false, state.replay.frames[last].view]);

  void state.toggleRunning();
  await vi.advanceTimersByTimeAsync(600);
  expect([state.running, state.step < last]).toEqual([true, true]);
  state.seek(2);
  await vi.runAllTimersAsync();
  expect([state.step, state.running, state.view]).toEqual([2, false, state.replay.frames[2].view]);
});
