import fs from 'node:fs';
import { expect } from '@playwright/test';
import { preparedFolder } from '../support/folders';
import { startAndAttach } from '../support/processes';

/** Finishes a known round, then plays a shuffled one. The hint and the history need the workers. */
export async function expectToPlay(program, flags, env) {
  const folder = await preparedFolder({ round: { cards: '6s 9d 5h Th Kc' } });
  const { page, stop } = await startAndAttach(program, [...flags, `--user-data-dir=${folder}`], { env });
  try {
    const button = (name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
    await button('Hint').click();
    await expect(button('Double')).toContainText('Best');
    await button('Double').click();
    await expect(page.getByLabel('Bankroll')).toHaveText('1,060');

    const roundId = () =>
      page.evaluate(async () => (await window.blackjack.call('table.view')).value.roundId);
    const finished = await roundId();
    await button('Deal').click();
    await expect.poll(roundId).not.toBe(finished);
    for (const name of ['No insurance', 'Enough']) {
      await expect(button('Deal')).toHaveAttribute('aria-busy', 'false');
      if ((await button(name).count()) && (await button(name).isEnabled())) await button(name).click();
    }
    await button('History').click();
    await page.getByLabel('All rounds').check();
    await expect(page.getByLabel('Matching rounds')).toHaveText('2 rounds');
  } finally {
    await stop();
  }
}

/** One for each way in: the page's code, a style sheet, a picture, main, a worker, and the native module. */
export function expectNotices(file) {
  const text = fs.readFileSync(file, 'utf8');
  expect([...text.matchAll(/^======== (\S+)/gm)].map(([, name]) => name)).toEqual(
    expect.arrayContaining([
      '@vue/runtime-core',
      '@lucide/vue',
      '@fontsource-variable/inter',
      '@heruka_urgyen/react-playing-cards',
      'electron-log',
      'csv-stringify',
      'better-sqlite3',
      'node-addon-api',
    ]),
  );
  expect(text).toContain('SIL OPEN FONT LICENSE');
}
