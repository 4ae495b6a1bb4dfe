import { expect } from '@playwright/test';
import { setPin } from '../../electron/kiosk/pin';
import { test } from '../support/app';
import { managedScreen } from '../support/screen';
import { computerOf } from '../support/household';

test.skip(process.platform !== 'linux', 'These need a screen of a chosen size, and real keys.');

let screen;
test.afterEach(() => screen?.stop());

const pageSize = ({ page }) => page.evaluate(() => [innerWidth, innerHeight]).catch(() => null);
const zoomOf = ({ app }) =>
  app.evaluate(
    ({ BrowserWindow }) => +BrowserWindow.getAllWindows()[0].webContents.getZoomFactor().toFixed(2),
  );
const zoomedTo = (zoom, bounds = null) => ({
  prepare: (db) => computerOf(db).update({ window: { zoom, bounds } }),
});

for (const [history, recipe] of [
  ['a first launch', {}],
  ['a larger screen', zoomedTo(2, { x: 600, y: 300, width: 1900, height: 1000 })],
]) {
  test(`on 1366×768 at 150%, after ${history}, the window is on the screen and the page has room`, async ({
    open,
  }) => {
    screen = await managedScreen('1366x768');
    const game = await open(recipe, { flags: ['--force-device-scale-factor=1.5'], env: screen.env });
    await expect(async () => {
      const { left, top, right, bottom } = screen.activeWindow();
      expect(Math.min(left, top, 1366 - right, 768 - bottom)).toBeGreaterThanOrEqual(0);
      const [width, height] = await pageSize(game);
      expect(Math.min(width - 800, height - 480)).toBeGreaterThanOrEqual(0);
    }).toPass({ timeout: 10_000 });
    await game.app.close();
  });
}

test('a kiosk fills 800×480 exactly, with no zoom, and the owner gets theirs back', async ({ open }) => {
  screen = await managedScreen('800x480');
  function prepare(db) {
    zoomedTo(0.5).prepare(db);
    setPin(computerOf(db), '2468');
  }
  const game = await open({ prepare }, { flags: ['--kiosk'], env: screen.env });
  await expect.poll(() => pageSize(game)).toEqual([800, 480]);
  screen.xdotool('key', 'ctrl+minus', 'ctrl+shift+q');
  await game.page.getByRole('dialog').waitFor();
  await game.page.keyboard.type('2468\n');
  await expect(game.button('Resume')).toBeVisible();
  expect(await zoomOf(game)).toBe(1);
  await game.button('Leave').click();
  await expect.poll(() => zoomOf(game)).toBe(0.5);
  await expect.poll(() => screen.activeWindow().bottom).toBeLessThanOrEqual(480);
  await game.app.close();
});

test('keys and the menu zoom, as far as leaves room, and the zoom is remembered', async ({ open }) => {
  screen = await managedScreen('1920x1080');
  const first = await open({}, { env: screen.env });
  await expect.poll(() => first.page.evaluate(() => document.hasFocus())).toBe(true);
  for (const [keys, zoom] of [
    ['ctrl+equal', 1.1],
    ['ctrl+plus', 1.25],
    ['ctrl+0', 1],
    ['ctrl+minus ctrl+KP_Subtract', 0.8],
    ['ctrl+KP_Add '.repeat(9).trim(), 1.5],
  ]) {
    screen.xdotool('key', ...keys.split(' '));
    await expect.poll(() => zoomOf(first), keys).toBe(zoom);
  }
  await first.app.evaluate(({ Menu }) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
    items.find(({ label }) => label === 'Zoom Out').click();
  });
  await first.app.close();

  const second = await open(first.folder, { env: screen.env });
  expect(await zoomOf(second)).toBe(1.25);
  await second.window('setSize', 100, 100);
  await expect.poll(() => pageSize(second)).toEqual([800, 480]);
  await second.window('maximize');
  await expect.poll(() => zoomOf(second)).toBe(1.25);
  await second.app.close();
});

test('with no menu bar, the menu opens by mouse, Alt, F10 and access key, and its shortcuts work', async ({
  open,
}) => {
  screen = await managedScreen();
  const { app, page, button, window } = await open({}, { env: screen.env });
  await expect.poll(() => page.evaluate(() => document.hasFocus())).toBe(true);
  await app.evaluate(({ Menu }) => {
    const whole = Menu.getApplicationMenu();
    for (const menu of [whole, ...whole.items.map(({ submenu }) => submenu)]) {
      menu.on('menu-will-show', () => (globalThis.showing = menu.items[0].label));
      menu.on('menu-will-close', () => (globalThis.showing = null));
    }
  });
  const showing = () => app.evaluate(() => globalThis.showing);
  for (const [ask, first] of [
    [() => button('Menu').click(), '&File'],
    [() => screen.xdotool('key', 'alt'), '&File'],
    [() => screen.xdotool('key', 'F10'), '&File'],
    [() => screen.xdotool('key', 'alt+h'), 'Keys'],
  ]) {
    await ask();
    await expect.poll(showing).toBe(first);
    screen.xdotool('key', 'Escape');
    await expect.poll(showing).toBe(null);
  }
  screen.xdotool('key', 'ctrl+6');
  await expect(page.locator('nav [aria-current]')).toHaveText('Analyse');
  expect(await window('isMenuBarVisible')).toBe(false);
  await app.close();
});

test('at 110% the window comes back the same, launch after launch', async ({ open }) => {
  screen = await managedScreen('1920x1080');
  let folder;
  const places = [];
  while (places.length < 3) {
    const game = await open(folder, { flags: ['--force-device-scale-factor=1.1'], env: screen.env });
    places.push(screen.activeWindow());
    ({ folder } = game);
    await game.app.close();
  }
  expect(places).toEqual(Array(3).fill(places[0]));
});
