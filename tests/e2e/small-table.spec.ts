import { expect } from '@playwright/test';
import { LANGUAGES } from '@shared/messages/languages';
import { CLASSIC, VEGAS_SHOE } from '@shared/game/rules';
import { test } from '../support/app';
import { DRAWN } from '../support/drawing';
import { SCENES } from '../support/scenes';
import { expectToFitAt } from '../support/table-fit';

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
    ['en-XA', ...LANGUAGES.toReversed()],
  ],
];

const expectToFit = (game, name) => expectToFitAt(SIZES, game, name);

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
  await expect(hinted.page.getByText('On a bet of')).toBeVisible();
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
  for (const key of `s${' s'.repeat(3)}`) await game.key(key);
  await expect(game.page.getByRole('form', { name: 'Quiz' })).toBeVisible();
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

test('under forced colours, the chosen chip, cell and hand and the best action stand out', async ({
  open,
}) => {
  const { page, button, key } = await open({
    round: { bets: [10, 10, 0], cards: 'Ts 5h Td 6h 5c 9c' },
    settings: { coach: 'always' },
  });
  await page.emulateMedia({ forcedColors: 'active' });
  await key('c');
  await expect(page.getByText('On a bet of')).toBeVisible();
  await expect(button(/Best/)).toBeVisible();
  // Only what forced colours leave: no shadows, and no gradients.
  const look = (locator) =>
    locator.first().evaluate((each) => {
      const { backgroundColor, borderTopWidth } = getComputedStyle(each);
      return [backgroundColor.match(/\d+/g).slice(0, 3), borderTopWidth];
    });
  for (const [chosen, other] of [
    [button('Chip of 5'), button('Chip of 25')],
    [page.locator('td [aria-current]'), page.locator('td button:not([aria-current])')],
    [page.locator(DRAWN.activeTotal), page.locator(DRAWN.otherTotal)],
    [page.locator(DRAWN.bestAction), page.locator(DRAWN.otherAction)],
  ]) {
    expect(await look(chosen)).not.toEqual(await look(other));
  }
});
