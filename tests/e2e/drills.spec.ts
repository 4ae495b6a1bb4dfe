import { expect } from '@playwright/test';
import { VEGAS_SHOE } from '@shared/game/rules';
import { test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { misfits } from '../support/fit';
import { gradeAll, playStacked } from '../support/folders';

test('drills and a simulation at a shoe fit, pass axe, and leave the bankroll and statistics alone', async ({
  open,
}) => {
  // It waits for a real simulation.
  test.slow();
  const { page, button, go, call, resize } = await open({
    prepare(db) {
      for (let round = 0; round < 20; round++)
        playStacked(db, { rules: VEGAS_SHOE, cards: 'Ts 6d 9h Kc Qs', actions: ['hit'] });
      gradeAll(db);
    },
  });
  const main = page.getByRole('main');
  const books = async () => [
    await call('table.view'),
    (await call('statistics.summary', {})).value.split.mistakes,
  ];
  async function shows(text) {
    await expect(main).toContainText(text, { timeout: 120_000 });
    expect(await misfits(page)).toEqual([]);
    await expectAccessible(page);
  }
  const before = await books();
  await resize(800, 480);
  await go('Learn');
  await button('Drills').click();
  await expect(main).toContainText('Weak, with 0 right and 20 wrong');
  await button('Go over what is due').click();
  await shows('1 of 1');
  await button('Enough').click();
  await button('Next').click();
  await shows('1 of 1 right');
  await button('See your map').click();
  await shows('Down from your long-run average');

  await button('True count').click();
  await page.getByLabel('What is the true count').fill('40');
  await page.keyboard.press('Enter');
  await shows('Not quite');

  await button('What it costs').click();
  await page.getByLabel('Rounds').fill('10000');
  await button('Simulate').click();
  await button('Cancel').click();
  await page.getByLabel('Rounds').fill('10');
  await page.keyboard.press('Enter');
  await shows(/With the best play.*Goes broke.*With your play.*Goes broke/);
  expect(await books()).toEqual(before);
});

test('a number field reads German thousands, and refuses a German fraction', async ({ open }) => {
  const { page, button, go } = await open({}, { flags: ['--lang=de'] });
  await go('Lernen');
  await button('Was es kostet').click();
  const rounds = page.getByRole('spinbutton', { name: 'Runden' });
  await rounds.fill('10,5');
  await rounds.press('Enter');
  await expect(rounds).toHaveAttribute('aria-invalid', 'true');
  await expect(rounds).toHaveValue('10,5');
  await rounds.fill('10.000');
  await rounds.blur();
  await expect(rounds).toHaveAttribute('aria-valuenow', '10000');
  await expect(rounds).toHaveAttribute('aria-invalid', 'false');
});
