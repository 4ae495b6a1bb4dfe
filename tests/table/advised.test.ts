// @vitest-environment happy-dom
import { expectOk, ok, refuse } from '@shared/ipc/result';
import { EUROPEAN } from '@shared/game/rules';
import { describe, expect, test, vi } from 'vitest';
import { refusalError } from '../../electron/refusals/errors';
import { commitChange, loadTable } from '../../electron/store/state/table';
import { Table } from '../../electron/table/table';
import '../../renderer/coach/chart/ChartPanel.vue';
import '../../renderer/coach/advice/ThumbRule.vue';
import { usePlaces } from '../../renderer/state/places';
import { useSettings } from '../../renderer/state/settings';
import { freshDatabase } from '../support/database';
import { playStacked } from '../support/folders';
import { seatedAt, tableHandlers } from '../support/live-table';
import { openScreen, SCREENS } from '../support/places';
import { reviewing, settled } from '../support/review';

/** 5 against a 9, and 9 after a card: standing is a mistake both times. */
const FIVE = { cards: '2s 9d 3h Th 4c 5d' };

const ELSEWHERE = {
  'history.imports': () => ok([]),
  'kiosk.setup': () => refuse('not-allowed', 'refusal.inRound'),
};

/** What a restart would find. */
const advisedIn = (db) => loadTable(db).round.advised;

/** Each step is a key, a screen or an address to go to, or a change of settings. */
async function play(settings, steps) {
  const { db } = await freshDatabase();
  const game = seatedAt(playStacked(db, FIVE), SCREENS, settings, ELSEWHERE);
  for (const step of steps) {
    await game.wait(500);
    if (typeof step === 'object') await useSettings().update(step);
    else if (step.startsWith('/')) await Promise.all([usePlaces().go(step), settled()]);
    else if (step.length > 1) await openScreen(step);
    else await game.key(step);
  }
  await game.wait();
  return advisedIn(db);
}

test.each([
  ['a hint', {}, ['h'], [0]],
  ['a hint, with the coach then turned off', {}, ['h', { coach: 'off' }, ' ', 's'], [0]],
  ['a chart that was closed again', {}, ['c', 'c', ' ', 's'], [0]],
  ['a chart that stays open', { coach: 'off' }, ['c', ' '], [0, 1]],
  ['a warning', { coach: 'warn' }, ['s'], [0]],
  ['a warning that was heeded', { coach: 'warn' }, ['s', ' '], [0]],
  ['the coach on Always', { coach: 'always' }, [' '], [0, 1]],
  ['the course', {}, ['/learn/course', 'table', ' ', 's'], [0]],
])('%s is stored as it is seen', async (_, settings, steps, advised) => {
  expect(await play(settings, steps)).toEqual(advised);
});

test.each([
  ['a coach that has no warning', { coach: 'warn' }, [' ', ' ']],
  ['a hint asked of a coach that is off', { coach: 'off' }, ['h', ' ']],
  [
    'Always, tried in Settings and taken back',
    {},
    ['settings', { coach: 'always' }, { coach: 'off' }, 'table', ' '],
  ],
  ['Always, while the table is out of sight', {}, ['settings', { coach: 'always' }]],
  ['a chart opened after the round', {}, ['s', 'c']],
])('%s is no advice', async (_, settings, steps) => {
  expect(await play(settings, steps)).toEqual([]);
});

test('a hint that the player’s action overtakes counts for neither decision', async () => {
  const { db } = await freshDatabase();
  const table = playStacked(db, FIVE);
  const { revision } = table.view();
  const hint = tableHandlers(() => table)['coach.advise']({ revision });
  expectOk(table.act(revision, 'hit'));
  expect([await hint, advisedIn(db)]).toEqual([refuse('stale', 'refusal.stale'), []]);
});

describe('on a full disk', () => {
  async function failingOnce(method) {
    const { db } = await freshDatabase();
    const { revision } = playStacked(db, FIVE).view();
    const commit = vi.fn((change) => commitChange(db, change));
    commit.mockImplementationOnce(() => {
      throw refusalError('storage', 'storage.full');
    });
    const table = new Table(loadTable(db), commit);
    await expect(async () => tableHandlers(() => table)[method]({ revision })).rejects.toThrow();
    expectOk(table.act(revision, 'stand'));
    return advisedIn(db);
  }

  test('a hint is neither given nor counted', async () => {
    expect(await failingOnce('coach.advise')).toEqual([]);
  });

  test('a chart that was in sight is stored with the action', async () => {
    expect(await failingOnce('coach.consulted')).toEqual([0]);
  });
});

describe.each([
  ['the same cell', '9s 9d 7h Tc', [0]],
  ['another cell', '9s 8d 7h Tc', []],
])('advice on an old hand from %s', (_, cards, advised) => {
  test.each([
    ['a replay', (handlers, id) => handlers['history.advice']({ id, decision: 0 })],
    [
      'a retry',
      async (handlers, id) => {
        const source = { rules: EUROPEAN, kind: 'retry', decisions: [{ id, decision: 0 }] };
        const [{ key }] = expectOk(await handlers['drills.deal'](source));
        return handlers['drills.answer']({ rules: EUROPEAN, key, action: 'hit' });
      },
    ],
    [
      'a drill',
      (handlers) =>
        handlers['drills.answer']({
          rules: EUROPEAN,
          key: 'hard-16 9 6+10',
          own: false,
          action: 'hit',
          again: false,
        }),
    ],
  ])('in %s', async (__, ask) => {
    let id;
    const { db, handlers } = await reviewing((db) => {
      id = playStacked(db, { cards: 'Ts 9d 6h Th', actions: ['stand'] }).view().roundId;
      playStacked(db, { cards });
    });
    expectOk(await ask(handlers, id));
    expect(advisedIn(db)).toEqual(advised);
  });
});
