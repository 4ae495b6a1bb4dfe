import { expect } from '@playwright/test';
import { REPEATING } from '../../renderer/ui/presses/repeating';
import { test } from '../support/app';
import { pressWayOut } from '../support/kiosk-tour';
import { pressEverythingTwice } from '../support/presses/crawl';
import { playImpatiently } from '../support/presses/impatient';
import { apart, museum, owner } from '../support/presses/players';

test.describe.configure({ mode: 'parallel', timeout: 240_000 });

test('on every control of the owner’s app, a double press does what one press does', async ({ open }) => {
  const game = await open(owner(), apart());
  const entrances = [...'?r'].map(
    (name) =>
      ({ key }) =>
        key(name),
  );
  const { faults, pressed, missed, repeated } = await pressEverythingTwice(game, entrances);
  expect(faults).toEqual([]);
  for (const landmark of [' | Retry', ' | Simulate', 'Keys | Escape', 'Choose a PIN | Enter'])
    expect(pressed).toContain(landmark);
  // A few come only with certain cards, and do not come again.
  expect(missed.length, missed.join()).toBeLessThan(pressed.length / 10);

  expect(Object.keys(REPEATING).filter((name) => !repeated.includes(name))).toEqual([]);
});

test('on every control of the kiosk, a double press does what one press does', async ({ open }) => {
  const game = await open(museum('challenge'), apart('--kiosk'));
  const knock = () => pressWayOut(game).then(() => game.button('Enter').waitFor());
  async function unlock({ key }) {
    await knock();
    for (const name of [...'2468', 'Enter']) await key(name);
    await game.button('Resume').waitFor();
  }
  const { faults, pressed, missed } = await pressEverythingTwice(game, [knock, unlock]);
  expect(faults).toEqual([]);
  expect(pressed).toEqual(
    expect.arrayContaining([
      ' | Touch to play',
      ' | Finish',
      'Operator | Leave kiosk mode',
      'Operator’s PIN | Enter',
    ]),
  );
  expect(missed.length, missed.join()).toBeLessThan(pressed.length / 10);
});

for (const [who, recipe, flags] of [
  ['owner', owner({ speed: 'fast' }), []],
  ['guest', museum('free'), ['--kiosk']],
]) {
  test(`an impatient ${who} loses no press, doubles none, and moves no money unasked`, async ({ open }) => {
    const { faults, presses, moves } = await playImpatiently(await open(recipe, apart(...flags)), {
      seed: who,
      count: 50,
    });
    expect(faults).toEqual([]);
    expect(presses).toBe(50);
    expect(moves).toBeGreaterThan(0);
  });
}
