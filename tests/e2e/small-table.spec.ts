import { expect } from '@playwright/test';
import { CHANNELS } from '@shared/channels';
import { CLASSIC, VEGAS_SHOE } from '@shared/rules';
import { wordingFor } from '../../electron/desktop/wording';
import { setPin } from '../../electron/kiosk/pin';
import { test } from '../support/app';
import { misfits } from '../support/fit';
import { SCENES } from '../support/scenes';

/**
 * The smallest screen; 1366×768 at 150%, less the window's frame; 1920×1080 at 200%; and a small laptop.
 * The last language is English, by which the tests find their way.
 */
const SIZES = [
  [
    [1280, 800],
    ['en-XA', 'de', 'en'],
  ],
  [[960, 540], ['en']],
  [[910, 480], ['en']],
  [
    [800, 480],
    ['en-XA', 'de', 'en'],
  ],
];

/** Runs in the page: what `misfits` leaves out, which is the felt, and words that outgrow a bar. */
function spills() {
  return [
    ['.card, .pill, .reason, .ring, .amount, .welcome', '.felt'],
    ['.status', '.words'],
    ['.caption p', '.caption'],
    ['.felt, .caption', 'body'],
  ].flatMap(([parts, holder]) =>
    [...document.querySelectorAll(parts)]
      .filter((each) => {
        const [inner, outer] = [each, each.closest(holder)].map((element) => element.getBoundingClientRect());
        const { left, top, right, bottom } = outer;
        return Math.max(left - inner.left, top - inner.top, inner.right - right, inner.bottom - bottom) > 1;
      })
      .map((each) => each.outerHTML.slice(0, 160)),
  );
}

/** Runs in the page: labels that lie on one another, and print that is longer than its curve. */
function collisions() {
  const labels = [
    ...document.querySelectorAll(
      '.pill, .reason, .amount, .worth, .money output, .money .caps, .status, .kiosk > header > *',
    ),
  ]
    .filter((each) => !each.matches('.unseen'))
    .map((each) => [each.textContent, each.getBoundingClientRect()]);
  const overlap = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  return [
    ...labels.flatMap(([text, box], at) =>
      labels
        .slice(at + 1)
        .flatMap(([other, otherBox]) => (overlap(box, otherBox) > 3 ? `"${text}" lies on "${other}"` : [])),
    ),
    ...[...document.querySelectorAll('.felt textPath')]
      .filter(
        (each) =>
          each.getComputedTextLength() > document.querySelector(each.getAttribute('href')).getTotalLength(),
      )
      .map((each) => `"${each.textContent}" is longer than its curve`),
  ];
}

/** The figure on a chip is SVG text, which has no scroll width to go by. */
const notDrawn = (fault) => !fault.startsWith('text ');

const system = { languages: [], locale: 'en-US' };

/** As main does when the language changes, so that one launch serves for every language. */
async function speak({ app, page }, flag) {
  const wording = await wordingFor({ flag, chosen: null, system });
  await app.evaluate(
    ({ BrowserWindow }, [channel, payload]) =>
      BrowserWindow.getAllWindows()[0].webContents.send(channel, payload),
    [`${CHANNELS.event}:wording`, wording],
  );
  await expect(page.locator('.felt')).toHaveAttribute('aria-label', wording.messages['felt.name']);
}

async function expectToFit(game, name) {
  const { page, resize } = game;
  for (const [size, languages] of SIZES) {
    if ((await resize(...size)) === false) continue;
    for (const language of languages) {
      await speak(game, language);
      await expect
        .poll(
          async () => [
            ...(await misfits(page)).filter(notDrawn),
            ...(await page.evaluate(spills)),
            ...(await page.evaluate(collisions)),
          ],
          `${name} at ${size.join('×')} in ${language}`,
        )
        .toEqual([]);
    }
  }
}

test('the table and its dialogs fit small screens', async ({ open }) => {
  const game = await open({ settings: { welcomed: false } });
  await expectToFit(game, 'welcome');
  for (const [key, landmark] of [
    ['t', 'per 100 bet'],
    ['r', 'Looks wrong'],
    ['?', 'Skip the animation'],
  ]) {
    await game.key(key);
    await expect(game.page.getByRole('dialog')).toContainText(landmark);
    await expectToFit(game, landmark);
    await game.page.keyboard.press('Escape');
  }
});

test('insurance, the longest hint and the chart fit small screens', async ({ open }) => {
  const game = await open({ round: SCENES.insurance, settings: { coach: 'always' } });
  await expect(game.button('No insurance')).toContainText('Best');
  await expectToFit(game, 'insurance');

  const hinted = await open({
    round: { rules: CLASSIC, bets: [200, 200, 200], cards: 'Ts 5h 5s Td 6h 5c 4d 9c', bankroll: 12345.5 },
    settings: { coach: 'always' },
  });
  await hinted.key('c');
  await expect(hinted.status).toContainText('overturn');
  await expect(hinted.page.locator('.explained')).toBeVisible();
  await expectToFit(hinted, 'chart');
});

test('the count, its quiz and the options of a named table fit small screens', async ({ open }) => {
  const rules = { ...VEGAS_SHOE, decks: 8 };
  const game = await open({
    round: { rules, cards: `Ts Td 6h 9c ${'5s 9d 6h 8c '.repeat(4)}`.trim() },
    settings: { count: 'quiz', coach: 'always', customTables: [{ name: 'W'.repeat(30), rules }] },
  });
  await expect(game.button('Give up')).toContainText('Best');
  await expectToFit(game, 'a hint beside the count');
  for (const key of `s${' s'.repeat(4)}`) await game.key(key);
  await expect(game.page.locator('.quiz')).toBeVisible();
  await expectToFit(game, 'quiz');
  await game.key('t');
  await game.page.getByRole('radio', { name: 'Custom' }).check();
  await expectToFit(game, 'options');
});

test('six hands fit small screens, with the chart too', async ({ open }) => {
  const crowded = await open({ round: SCENES['six hands'] });
  await expectToFit(crowded, 'six hands');
  await crowded.key('c');
  await expect(crowded.page.getByRole('table').first()).toBeVisible();
  await expectToFit(crowded, 'six hands and the chart');
});

test('every screen of the kiosk fits small screens', async ({ open }) => {
  const game = await open({ prepare: (db) => setPin(db, '2468') }, { flags: ['--kiosk'] });
  const { app, page, button } = game;
  // A kiosk's window is its screen's size, whatever it is asked to be.
  const kiosk = { app, page, resize: (width, height) => page.setViewportSize({ width, height }) };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.getByRole('note')).toContainText(/\w/);
  await expectToFit(kiosk, 'demonstration');
  await button('Touch to play').click();
  await expect(page.locator('.shield')).toHaveCount(0);
  await expectToFit(kiosk, 'guest');
  await button('Deal').click();
  await game.ready();
  await button('Hint').click({ force: true });
  await expectToFit(kiosk, 'guest’s hand');
  await button('Rules').click();
  await expectToFit(kiosk, 'guest’s rules');
  await button('Close').click();
  await button('Finish').click();
  await expectToFit(kiosk, 'score');

  await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.sendInputEvent({
      type: 'keyDown',
      keyCode: 'Q',
      modifiers: ['control', 'shift'],
    }),
  );
  await expect(button('Enter')).toBeVisible();
  await expectToFit(kiosk, 'PIN pad');
  for (const digit of '2468') await button(digit).click();
  await page.keyboard.press('Enter');
  await expect(button('Resume')).toBeVisible();
  await expectToFit(kiosk, 'operator');
  await button('Kiosk settings').click();
  await expect(page.getByLabel('At login')).toBeVisible();
  await expectToFit(kiosk, 'kiosk settings');
  await button('Change the PIN').click();
  await expectToFit(kiosk, 'new PIN');
});

test('under forced colours, the chosen chip, cell and hand and the best action stand out', async ({
  open,
}) => {
  const { page, button, key } = await open({
    round: { bets: [10, 10, 0], cards: 'Ts 5h Td 6h 5c 9c' },
    settings: { coach: 'always' },
  });
  await page.emulateMedia({ forcedColors: 'active' });
  await key('c');
  await expect(page.locator('.explained')).toBeVisible();
  await expect(page.locator('.best .worth')).toBeVisible();
  // Only what forced colours leave: no shadows, and no gradients.
  const look = (locator) =>
    locator.first().evaluate((each) => {
      const { backgroundColor, borderTopWidth } = getComputedStyle(each);
      return [backgroundColor.match(/\d+/g).slice(0, 3), borderTopWidth];
    });
  for (const [chosen, other] of [
    [button('Chip of 5'), button('Chip of 25')],
    [page.locator('td [aria-current]'), page.locator('td button:not([aria-current])')],
    [page.locator('.pill.active'), page.locator('.pill:not(.active)')],
    [page.locator('.action.best'), page.locator('.action:not(.best)')],
  ]) {
    expect(await look(chosen)).not.toEqual(await look(other));
  }
});
