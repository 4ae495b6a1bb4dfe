// @vitest-environment happy-dom
import { refuse } from '@shared/ipc/result';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readPreference } from '../../electron/store/state/preferences';
import { readRound } from '../../electron/store/history/round-rows';
import { speak, wording } from '../../renderer/words/language';
import { someRounds, storeRounds } from '../support/history';
import { showAt } from '../support/places';
import { reviewing, settled } from '../support/review';
import { allByRole, byRole } from '../support/roles';

const list = (screen) => byRole(screen, 'region', 'Rounds');

const marked = (options) =>
  [...someRounds(3, options)].map((round) => ({ ...round, starred: true, note: 'look again' }));

async function allRounds() {
  const shown = await showAt('/history');
  await shown.set('All rounds', true);
  return shown;
}

async function browsing(rounds = marked()) {
  const main = await reviewing((db) => storeRounds(db, rounds));
  const shown = await allRounds();
  const { screen } = shown;
  return {
    ...main,
    ...shown,
    count: () => [screen.get('output').text(), allByRole(list(screen), 'button', 'Star').length],
    note: () => screen.get('textarea'),
    async openFirst() {
      await byRole(list(screen), 'button').trigger('click');
      await settled();
    },
  };
}

test('the count follows a star taken off under the Starred filter', async () => {
  const { set, press, count } = await browsing();
  await set('Starred', true);
  expect(count()).toEqual(['3 rounds', 3]);
  await press('Star');
  expect(count()).toEqual(['2 rounds', 2]);
});

test('the count follows a note edited out of a search', async () => {
  const { screen, openFirst, note, press, count } = await browsing();
  await screen.get('[type=search]').setValue('again');
  await openFirst();
  await note().setValue('settled');
  await press('Back');
  expect(count()).toEqual(['2 rounds', 2]);
});

test.each([
  [' again', 3],
  ['again\u00a0 LOOK ', 3],
  ['look\u200b', 3],
  ['look away', 0],
  [Array.from({ length: 1000 }, (_, more) => String.fromCodePoint(0x4e00 + more)).join(' '), 0],
])('a search finds the notes that hold all its words, in any order (%#)', async (typed, found) => {
  const { screen, count } = await browsing();
  await screen.get('[type=search]').setValue(typed);
  await settled();
  expect(count()).toEqual([`${found} rounds`, found]);
});

test('a search for a space leaves in the rounds that have no note', async () => {
  const { screen, count } = await browsing([...someRounds(3)].map((round) => ({ ...round, note: '' })));
  await screen.get('[type=search]').setValue(' ');
  await settled();
  expect([count(), screen.get('[type=search]').element.value]).toEqual([['3 rounds', 3], ' ']);
});

test('dates the wrong way round are named as the reason for an empty list', async () => {
  const { set, text } = await browsing();
  await set('From', '2026-03-02');
  await set('To', '2026-03-01');
  expect(text()).toContain('From is later than To');
  expect(text()).not.toContain('No round matches');
});

test('Clear filters also clears Jump to, even by itself', async () => {
  const { set, press, field } = await browsing();
  await set('Jump to', '2026-03-02');
  await press('Clear filters');
  expect(field('Jump to').element.value).toBe('');
});

test('an overlong note stays in its field, which says how much of it is stored', async () => {
  const { db, openFirst, note, text } = await browsing();
  await openFirst();
  await note().setValue('🂡'.repeat(2003));
  expect(text()).toContain('3 characters too long: only the first 2,000');
  expect([note().element.value, readRound(db, 3).note]).toEqual(['🂡'.repeat(2003), '🂡'.repeat(2000)]);
  await note().setValue('🂡'.repeat(2000));
  expect(text()).not.toContain('too long');
});

test('a note is stored as it is typed, and tried again if that was refused', async () => {
  const { db, handlers, openFirst, note, press } = await browsing();
  await openFirst();
  void note().setValue('typed just before quitting');
  expect(readRound(db, 3).note).toBe('typed just before quitting');

  const mark = handlers['history.mark'];
  handlers['history.mark'] = () => refuse('storage', 'storage.full');
  await note().setValue('typed on a full disk');
  await settled();
  handlers['history.mark'] = mark;
  await press('Back');
  expect(readRound(db, 3).note).toBe('typed on a full disk');
});

test('two quick presses of the replay’s star leave it showing what is stored', async () => {
  const { db, screen, openFirst } = await browsing();
  await openFirst();
  const star = byRole(byRole(screen, 'region', 'Replay'), 'button', 'Star');
  await Promise.all([star.trigger('click'), star.trigger('click')]);
  await settled();
  expect([star.attributes('aria-pressed'), readRound(db, 3).starred]).toEqual(['true', true]);
});

test('Costliest first is stored, and is there on coming back', async () => {
  const { db, screen, set } = await browsing();
  await set('Costliest first', true);
  screen.unmount();
  expect((await allRounds()).field('Costliest first').element.checked).toBe(true);
  expect(readPreference(db, 'settings').historyOrder).toBe('costliest');
});

test('a round stored in Berlin has one date in Tokyo: in the list, by cost, and in the replay', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('TZ', 'Europe/Berlin');
  await reviewing((db) => storeRounds(db, marked({ until: Date.parse('2026-03-01T21:30Z'), gapMs: 0 })));
  vi.stubEnv('TZ', 'Asia/Tokyo');
  // The formatters keep the zone that they were made in, and a new wording makes new ones.
  speak({ ...wording.value });
  const { screen, text, set } = await allRounds();
  expect(text()).toMatch(/March 1, 2026.*6:30 AM \(\+1 day\)/);
  await set('Costliest first', true);
  expect(byRole(list(screen), 'button').get('time').text()).toBe('Mar 1, 2026');
  await byRole(list(screen), 'button').trigger('click');
  await settled();
  expect(byRole(byRole(screen, 'region', 'Replay'), 'paragraph').text()).toMatch(
    /^Mar 1, 2026, 6:30\sAM \(\+1 day\)/,
  );
});
