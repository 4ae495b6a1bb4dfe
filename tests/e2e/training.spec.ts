import { EUROPEAN } from '@shared/game/rules';
import { expect } from '@playwright/test';
import { runCommand, test } from '../support/app';
import { casePath } from '../support/cases';

test('a script imports its own rounds, is asked their mistakes, and gives them away again', async ({
  open,
}) => {
  const first = await open({ round: { cards: 'Ts 6d 9h Kc Qs' } });
  const { revision } = (await first.call('table.view')).value;
  await first.call('coach.warn', { revision, action: 'hit' });
  const rules = EUROPEAN;
  const begun = (await first.call('drills.start', { rules, kind: 'today' })).value;
  expect(begun.hand).toMatchObject({ reason: 'due', key: expect.stringMatching(/^hard-19 6/) });
  const given = { rules, key: begun.hand.key, action: 'hit', run: { kind: 'today', step: begun.step } };
  const { run } = (await first.call('drills.answer', given)).value;
  await first.app.close();
  expect(runCommand(first.folder, `--import=${casePath('rounds.jsonl')}`, '--mine').status).toBe(0);

  const { call } = await open(first.folder);
  const value = async (...request) => (await call(...request)).value;
  expect(await value('drills.start', { rules, kind: 'today' })).toEqual(run);
  await expect.poll(() => value('history.ungraded'), { timeout: 60_000 }).toBe(0);
  expect((await value('drills.due', { rules })).count).toBeGreaterThan(5);
  expect((await value('statistics.progress', { rules })).rounds).toBeGreaterThan(5);

  const [{ id, mine }] = await value('history.imports');
  expect([mine, (await call('history.claimImport', { id, mine: false })).ok]).toEqual([true, true]);
  expect((await value('drills.due', { rules })).count).toBe(1);
  expect(await value('statistics.progress', { rules })).toMatchObject({ trend: 'unclear', rounds: 0 });
});
