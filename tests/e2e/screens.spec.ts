import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { CHANNELS } from '@shared/ipc/channels';
import { LANGUAGES } from '@shared/messages/languages';
import { backUp, databasePath } from '../../electron/store/backup/backups';
import { test } from '../support/app';
import { misfits, plainWords } from '../support/fit';
import { gradeAll, playStacked, preparedFolder } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { SCENES } from '../support/scenes';
import { sizeIsTried, THOROUGH } from '../support/thorough';
import { textsIn } from '../support/wording';

/** A small kiosk; 1366×768 at 150%, less the window's frame; 1920×1080 at 200% zoom; a laptop; and a standing screen. */
const [KIOSK, SCALED, ZOOMED, LAPTOP, STANDING] = [
  [800, 480],
  [910, 480],
  [960, 540],
  [1280, 800],
  [800, 1150],
];
const SIZES = {
  ...Object.fromEntries(LANGUAGES.map((language) => [language, [KIOSK, STANDING]])),
  en: [KIOSK, SCALED, ZOOMED],
  de: [KIOSK, LAPTOP, STANDING],
  'en-XA': [KIOSK, LAPTOP],
};

const IMPORTED = `${'a long name '.repeat(8)}.jsonl`;
const NOTE = 'Should have stood';

function prepare(db) {
  storeRounds(
    db,
    [...someRounds(40)].map((round) => ({ ...round, note: round.note && NOTE })),
    IMPORTED,
  );
  playStacked(db, { ...SCENES['six hands'], bankroll: 1_234_567 });
  playStacked(db, { bets: [200, 0, 0], cards: 'Ts 6d 9h Kc Qs', actions: ['hit'] });
  gradeAll(db);
}

/** Damaged from its first byte, with a good backup beside it. */
async function damagedFolder() {
  const folder = await preparedFolder({ prepare });
  await backUp(folder, 'daily');
  fs.writeFileSync(databasePath(folder), fs.readFileSync(databasePath(folder)).fill(0x5a, 0, 4096));
  return folder;
}

for (const flag of THOROUGH ? Object.keys(SIZES) : ['en-XA']) {
  const sizes = SIZES[flag].filter(sizeIsTried);
  test(`in ${flag}, nothing on the screens around the table is cut off or out of reach`, async ({ open }) => {
    test.slow();
    const folder = await damagedFolder();
    const { app, page, escape, go, resize, call, rows } = await open(folder, { flags: [`--lang=${flag}`] });
    const t = await textsIn(flag);
    const press = (id, values) =>
      page
        .getByRole('button', { name: t(id, values) })
        .last()
        .click();
    const emit = (name, payload) =>
      app.evaluate(
        ({ BrowserWindow }, sent) => BrowserWindow.getAllWindows()[0].webContents.send(...sent),
        [`${CHANNELS.event}:${name}`, payload],
      );
    async function fits(id, values) {
      await page.getByText(t(id, values)).filter({ visible: true }).first().waitFor();
      // Each screen starts at the size that the last one ended on.
      for (const size of sizes.reverse()) {
        if (!(await resize(...size))) continue;
        await expect.poll(() => misfits(page), `${id} at ${size}`).toEqual([]);
      }
      if (flag !== 'en-XA') return;
      expect(await plainWords(page, [join(folder, 'damaged'), folder, IMPORTED, NOTE]), id).toEqual([]);
    }

    await fits('recovery.damaged');
    await press('restore.confirm');
    await fits('news.restored');
    await emit('grading', { left: 123_456 });

    await go(t('screen.history'));
    await fits('review.accuracy');
    await rows.getByRole('button').first().click();
    await fits('review.earlier');
    await press('review.retry');
    await fits('learn.noStake');
    for (let step = 0; step < 2; step++) await escape();
    await page.getByRole('radio', { name: t('history.view.rounds') }).check();
    await fits('history.dayNet');
    await rows.getByRole('button').first().click();
    await fits('replay.nextMistake');
    await escape();
    await page.getByLabel(t('filter.notes')).fill('?');
    await fits('history.noMatch');
    await press('history.exportButton');
    await page.getByLabel(t('export.format.csv')).check();
    await fits('export.form');
    await escape();

    await go(t('screen.statistics'));
    await fits('leaks.toMap');
    await press('leaks.toMap');
    await fits('mastery.practise');
    await press('mastery.practise');
    await fits('learn.noStake');
    await page.keyboard.press('s');
    await fits('learn.back.days', { count: 1 });
    await press('drills.end');
    await fits('drills.score', { right: 1, of: 1 });

    await call('kiosk.setPin', { pin: '2468' });
    await go(t('screen.settings'));
    await fits('data.remove');
    for (const [opener, landmark, values] of [
      ['restore.button', 'restore.fromFile'],
      ['data.remove.named', 'data.remove.title', { name: IMPORTED }],
      ['data.reset', 'data.reset.title'],
      ['settings.startKiosk', 'settings.wayOut.forgotten'],
    ]) {
      await press(opener, values);
      await fits(landmark);
      await escape();
    }
    // A real job would be over before it had been measured.
    await emit('job', { label: { id: 'job.restore' }, done: 0.5, cancellable: true });
    await fits('job.restore');
    await emit('job', null);

    await press('data.erase');
    await fits('data.erase.title');
    await press('data.erase.action');
    await fits('data.erase.keep.done');
    await go(t('screen.history'));
    await press('filter.clear');
    await fits('history.empty');
    await go(t('screen.statistics'));
    await fits('stats.empty');
  });
}

test('under forced colours, what is chosen stands out, and the graphs are not pale', async ({ open }) => {
  const { page, go, allRounds, button } = await open({ prepare });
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
  await go('Learn');
  await button('Hard 19 against 6').click();
  await differ(button('Hard 19 against 6'), button('Hard 5 against 2'));
  const unchosen = await looks(button('Insurance:'));
  await button('Insurance:').click();
  expect(await looks(button('Insurance:'))).not.toEqual(unchosen);

  await allRounds();
  await differ(page.getByText('Newest first'), page.getByText('Costliest first'));
  const stars = button('Star$');
  await stars.first().click();
  await expect(stars.first()).toHaveAttribute('aria-pressed', 'true');
  await differ(stars.first().locator('svg'), stars.nth(1).locator('svg'));
});
