import { expect } from '@playwright/test';
import { VEGAS_SHOE } from '@shared/game/rules';
import { test } from '../support/app';

const EIGHT_DECKS = { ...VEGAS_SHOE, decks: 8, blackjackPays: '6:5' };

test('one table is in view on every screen, and only a deal there ends the shoe', async ({ open }) => {
  const game = await open({
    round: { rules: EIGHT_DECKS, cards: '5s 9d 4h Tc 2s' },
    settings: { count: 'shown' },
  });
  const { page, button, key, go, status } = game;
  const felt = page.getByRole('group', { name: 'The felt' });
  const count = page.getByLabel('Running count', { exact: true });
  async function pick(name) {
    await button('Choose a table').click();
    await page.getByRole('radio', { name }).check();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  await pick(/^Classic casino/);
  await expect(button('Choose a table')).toHaveText('Classic casino');
  await expect(status).toContainText('This round stays at its own table.');
  await expect(felt).toContainText(/Las Vegas shoe \(.*8 decks/);
  await key('r');
  await expect(page.getByRole('dialog')).toContainText('8 decks');
  await page.keyboard.press('Escape');
  await key('s');
  await expect(status).toContainText('You lose');
  await expect(count).toHaveText('+1');

  await go('Statistics');
  await expect(page.getByText('No rounds at this table yet')).toBeVisible();
  await pick(/^European shoe/);
  await page.getByLabel('All tables').check();
  await expect(page.getByText('Pushes')).toBeVisible();
  await go('Table');
  await expect(felt).toContainText('European shoe');
  await expect(count).toHaveText('0');

  await button('Review').click();
  await page.getByRole('main').getByRole('button', { name: 'Analyse' }).click();
  await expect(page.getByText('This hand is from another table')).toBeVisible();
  await expect(button('Choose a table')).toContainText('8 decks');
  await go('Table');
  await expect(count).toHaveText('+1');

  await pick(/^Classic casino/);
  await key('x');
  await key('1');
  const placed = async ({ call }) => (await call('table.view')).value;
  await expect.poll(() => placed(game)).toMatchObject({ bets: [500, 0, 0], rules: EIGHT_DECKS });
  await game.app.close();

  const again = await open(game.folder);
  await expect(again.button('Choose a table')).toHaveText('Classic casino');
  await again.button('Deal').click();
  await expect.poll(() => placed(again)).toMatchObject({ bets: [500, 0, 0], rules: { decks: 1 } });
});
