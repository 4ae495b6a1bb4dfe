// @vitest-environment happy-dom
import { EUROPEAN } from '@shared/game/rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import PracticeScreen from '../../renderer/learn/PracticeScreen.vue';
import { ADDRESS } from '../../renderer/state/places';
import { playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { showAt } from '../support/places';
import { reviewing, show } from '../support/review';

const MINUTE = 60_000;

test('one leak, answered rightly, rests for as long as it said, and then comes back', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await reviewing((db) => playStacked(db, { cards: 'Ts 6d 9h Kc Qs', actions: ['hit'] }));
  const { text, press } = await showAt(ADDRESS.practice({ row: 'hard-19', up: 6 }));
  expect(text()).toContain('1 due, 0 resting');
  await press('Enough');
  expect(text()).toMatch(/0 due, 1 resting.*Comes back in 10 minutes/);
  await press('Next');
  expect(text()).toContain('Nothing is due');

  await vi.advanceTimersByTimeAsync(4 * MINUTE);
  await press('One more anyway');
  await press('Enough');
  expect(text()).toContain('Comes back in 6 minutes');
  await press('Next');
  await vi.advanceTimersByTimeAsync(6 * MINUTE - 1);
  expect(text()).toContain('Nothing is due');
  await vi.advanceTimersByTimeAsync(1);
  expect(text()).toMatch(/1 due, 0 resting.*What is best/);
});

test('imported mistakes are not called the player’s own, and can be left out', async () => {
  await reviewing((db) => storeRounds(db, someRounds(40)));
  const { text, set } = await show(PracticeScreen, { rules: EUROPEAN });
  expect(text()).toContain('imported rounds included');
  await set('Rounds', 'Played here');
  expect(text()).toMatch(/Mistakes will be dealt here.*worth knowing/);
});
