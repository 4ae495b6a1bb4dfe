// @vitest-environment happy-dom
import { CLASSIC } from '@shared/game/rules';
import { expect, test } from 'vitest';
import { recallGrades } from '../../electron/grading/grade';
import { listImports, removeImport } from '../../electron/store/history/imports';
import { useShell } from '../../renderer/state/shell';
import { playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { showAt } from '../support/places';
import { reviewing, settled } from '../support/review';
import { allByRole, byRole } from '../support/roles';

const A_WIN = { cards: 'Ts Td 9h 8c', actions: ['stand'] };

/** Rounds at two tables, imported, and then some played at the European one. */
const importedThenPlayed = (played) =>
  reviewing((db) => {
    db.pragma('synchronous = OFF');
    storeRounds(db, [...someRounds(40, { until: Date.now() - 1e8, gapMs: 60_000 })]);
    for (let round = 0; round < played; round++) playStacked(db, A_WIN);
  });

async function reviewOfSitting(place) {
  const shown = await showAt('/history');
  await allByRole(byRole(shown.screen, 'region', 'Sittings'), 'button')[place].trigger('click');
  await settled();
  return shown;
}

test('no filter names a sitting or a table whose rounds are gone, and the others stay', async () => {
  const { db } = await importedThenPlayed(2);
  const { press, text } = await reviewOfSitting(1);
  await press('List its');
  const shell = useShell();
  shell.filter = { ...shell.filter, rules: CLASSIC, outcome: 'win' };
  expect(text()).toContain('One sitting');

  removeImport(db, listImports(db)[0].id, recallGrades);
  await shell.forgetWhatIsGone();
  await settled();
  expect(shell.filter).toEqual({ outcome: 'win' });
  expect(text()).toContain('2 rounds');
  expect(text()).not.toContain('One sitting');
});

test('a mend, which numbers the sittings afresh, closes an open review', async () => {
  const { emit } = await importedThenPlayed(1);
  const { screen } = await reviewOfSitting(0);
  const open = () => screen.find('[role=region][aria-label=Review]').exists();
  expect(open()).toBe(true);
  emit('history-changed', null);
  await settled();
  expect(open()).toBe(false);
});

test('the first sitting after an import is compared with it, and only the oldest is called the first', async () => {
  await importedThenPlayed(25);
  const latest = await reviewOfSitting(0);
  expect(latest.text()).toMatch(/compared with imported ones.*in the sitting before/);
  await latest.press('Back');
  latest.screen.unmount();
  expect((await reviewOfSitting(1)).text()).toContain('This is the first sitting, so there is nothing');
});
