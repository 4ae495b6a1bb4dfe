import { expect } from '@playwright/test';
import { test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { gradeAll } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { SCENES } from '../support/scenes';

test('axe finds nothing serious on any screen, and the focus is never lost', async ({ open }) => {
  const { page, go, allRounds, key, button, ready, rows } = await open({
    round: SCENES.insurance,
    prepare: (db) => (storeRounds(db, someRounds(20)), gradeAll(db)),
  });
  async function check(landmark) {
    await page.getByText(landmark).first().waitFor();
    await expect
      .poll(() =>
        page.evaluate(
          () => document.activeElement !== document.body && document.activeElement.checkVisibility(),
        ),
      )
      .toBe(true);
    await expectAccessible(page);
  }

  await key('h');
  await key('c');
  await check('Best');
  for (let box = 0; box < 2; box++) {
    await ready();
    await button('No insurance').press('Enter');
  }
  await key('c');
  for (let box = 0; box < 3; box++) await key('s');
  await ready();
  await check('Insurance loses');

  for (const [name, landmark] of [
    ['t', 'per 100 bet'],
    ['r', 'Looks wrong'],
    ['?', 'Skip the animation'],
  ]) {
    await key(name);
    await check(landmark);
    await page.keyboard.press('Escape');
  }
  await allRounds();
  await check('Day’s net');
  await rows.getByRole('button').first().press('Enter');
  await check('Next mistake');
  for (const [screen, landmark] of [
    ['Statistics', 'See which hands'],
    ['Settings', 'Kiosk settings'],
  ]) {
    await go(screen);
    await check(landmark);
  }
  await page.getByText('Kiosk settings').press('Enter');
  await check('At login');
  await go('Learn');
  await check('Your mastery map');
  await page.getByRole('button', { name: 'Everything' }).click();
  await check('Nothing is at stake');
});

test('every empty screen says what will appear there', async ({ open }) => {
  const { page, go } = await open();
  for (const [screen, text] of [
    ['History', 'will appear here'],
    ['Statistics', 'Once you have played'],
  ]) {
    await go(screen);
    await expect(page.getByRole('main')).toContainText(text);
  }
  await go('Learn');
  await expect(page.getByRole('main')).toContainText('This appears after 20 more decisions');
});

test('in English, numbers follow the system’s locale but months stay English, and reduced motion is instant', async ({
  open,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its locale from the environment.');
  const german = { LANG: 'de_DE.UTF-8', LANGUAGE: 'de_DE', LC_ALL: 'de_DE.UTF-8' };
  const { page, bankroll, cards, allRounds } = await open(
    {
      round: { bankroll: 1234.5, cards: 'Ts Td 9h 8c' },
      settings: { speed: 'relaxed', language: 'en' },
      prepare: (db) => storeRounds(db, someRounds(1, { gapMs: 0 })),
    },
    { env: german },
  );
  await expect(bankroll).toHaveText('1.224,50');
  await expect(cards.first()).toHaveCSS('transition-duration', '0.42s, 0.42s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(cards.first()).toHaveCSS('transition-duration', '0s, 0s');
  await allRounds();
  await expect(page.getByRole('main')).toContainText(/March \d+, 2026/);
});
