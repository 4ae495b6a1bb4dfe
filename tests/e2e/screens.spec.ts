import { expect } from '@playwright/test';
import { test } from '../support/app';
import { misfits } from '../support/fit';
import { gradeAll, playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { SCENES } from '../support/scenes';

/** A small kiosk; 1366×768 at 150%, less the window's frame; and 1920×1080 at 200% zoom. */
const SIZES = [
  [800, 480],
  [910, 480],
  [960, 540],
];

function prepare(db) {
  storeRounds(db, someRounds(40), `${'a long name '.repeat(8)}.jsonl`);
  playStacked(db, { ...SCENES['six hands'], bankroll: 1_234_567 });
  playStacked(db, { bets: [200, 0, 0], cards: 'Ts 6d 9h Kc Qs', actions: ['hit'] });
  gradeAll(db);
}

test('every control of the screens around the table can be reached on a small screen', async ({ open }) => {
  const { page, go, button, resize } = await open({ prepare });
  async function fits(landmark) {
    await page.getByText(landmark).first().waitFor();
    for (const size of SIZES) {
      await resize(...size);
      await expect.poll(() => misfits(page), `${landmark} at ${size}`).toEqual([]);
    }
  }

  await go('History');
  await fits('Day’s net');
  await page.locator('.open').first().click();
  await fits('Next mistake');
  await go('Statistics');
  await fits('Practise this');
  await button('Practise this').click();
  await fits('What is best?');
  await button('Enough').click();
  await fits('Comes back in');
  await button('Next').click();
  await fits('Nothing is due');
  await go('Settings');
  await fits('a long name');
  for (const [opener, landmark] of [
    ['Restore', 'From a file'],
    ['Export', 'Format'],
    ['Remove', 'Remove this import?'],
  ]) {
    await button(opener).click();
    await fits(landmark);
    await page.keyboard.press('Escape');
  }
});

test('under forced colours, what is chosen stands out, and the graphs are not pale', async ({ open }) => {
  const { page, go, button } = await open({ prepare });
  const looks = (locator) =>
    locator.evaluate((element) => {
      const { backgroundColor, fill, outlineStyle, borderTopWidth } = getComputedStyle(element);
      // A see-through background is the page's own.
      const ground = backgroundColor.endsWith(', 0)') ? null : backgroundColor;
      const page = getComputedStyle(document.body).backgroundColor;
      return [ground ?? page, fill, outlineStyle, borderTopWidth];
    });
  const differ = async (chosen, other) => expect(await looks(chosen)).not.toEqual(await looks(other));

  await go('Statistics');
  await page.locator('canvas').first().waitFor();
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
  const palestInk = () =>
    page.locator('canvas').evaluateAll((canvases) => {
      const inks = canvases.flatMap((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return [...data.filter((_, at) => at % 4 < 3 && data[at - (at % 4) + 3] > 200)];
      });
      return inks.length > 0 ? inks.reduce((a, b) => Math.max(a, b)) : Infinity;
    });
  await expect.poll(palestInk).toBeLessThan(100);
  await differ(button('Statistics'), button('History'));
  await differ(button('Hard 19 against 6'), button('Hard 5 against 2'));
  const unchosen = await looks(button('Insurance:'));
  await button('Insurance:').click();
  expect(await looks(button('Insurance:'))).not.toEqual(unchosen);

  await go('History');
  await differ(page.getByText('Newest first'), page.getByText('Costliest first'));
  const stars = page.locator('.star');
  await stars.first().click();
  await expect(stars.first()).toHaveAttribute('aria-pressed', 'true');
  await differ(stars.first().locator('svg'), stars.nth(1).locator('svg'));
});
