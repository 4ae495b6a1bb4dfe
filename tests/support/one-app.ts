import { expect } from '@playwright/test';
import { launch, test } from './app';
import { DRAWN } from './drawing';
import { preparedFolder, removeScratchFolders } from './folders';

/**
 * One launch for all the tests of a `describe`. Each gets a freshly loaded page from the function returned, and
 * fails if it changes the table or the settings.
 */
export function oneApp(recipe) {
  let game, atLaunch;
  let used = false;
  async function stored() {
    const { table, settings } = (await game.call('app.start')).value;
    return { table, settings };
  }

  test.describe.configure({ mode: 'default' });
  test.beforeAll(async () => {
    game = await launch(await preparedFolder(recipe));
    atLaunch = await stored();
  });
  test.afterEach(async () => {
    expect(game.errors).toEqual([]);
    expect(await stored()).toEqual(atLaunch);
  });
  test.afterAll(async () => {
    await game?.app.close();
    removeScratchFolders();
  });

  return async () => {
    if (used) {
      await game.page.reload();
      await game.page.locator(DRAWN.stage).waitFor();
    }
    used = true;
    return game;
  };
}
