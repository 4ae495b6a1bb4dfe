import { LANGUAGES } from '@shared/messages/languages';
import { EUROPEAN, VEGAS_SHOE } from '@shared/game/rules';
import { test } from '../support/app';
import {
  prepareMuseum,
  tourChallenge,
  tourDemonstration,
  tourFreePlay,
  tourOperator,
} from '../support/kiosk-tour';
import { expectToFitAt } from '../support/table-fit';

/** The smallest screen, lying and standing. English comes last, and the tours find their way by it. */
const SIZES = [
  [[480, 800], LANGUAGES.toReversed()],
  [[800, 480], LANGUAGES.toReversed()],
  [
    [1280, 800],
    ['en-XA', 'en'],
  ],
];

for (const [name, settings, tours] of [
  ['the demonstration', {}, [tourDemonstration]],
  // This doubling rule takes the most words.
  ['the challenge', { rules: { ...EUROPEAN, doubleOn: '9-11' } }, [tourChallenge]],
  ['free play and the operator’s screens', { game: 'free', rules: VEGAS_SHOE }, [tourFreePlay, tourOperator]],
]) {
  test(`no text of ${name} is cut off, in any language`, async ({ open }) => {
    test.slow();
    const game = await open({ prepare: (db) => prepareMuseum(db, settings) }, { flags: ['--kiosk'] });
    const { app, page } = game;
    await page.emulateMedia({ reducedMotion: 'reduce' });
    // A kiosk's window is its screen's size, whatever it is asked to be.
    const kiosk = { app, page, resize: (width, height) => page.setViewportSize({ width, height }) };
    for (const tour of tours) await tour(game, (screen) => expectToFitAt(SIZES, kiosk, screen));
  });
}
