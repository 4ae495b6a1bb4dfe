// @vitest-environment happy-dom
import { pointsOf } from '@shared/game/cards';
import { sum } from '@shared/game/money';
import { ok } from '@shared/ipc/result';
import { VEGAS_SHOE } from '@shared/game/rules';
import { hiLoOf } from '@shared/game/shoe';
import { expect, test, vi } from 'vitest';
import { learning } from '../support/learning';

const TRUE_COUNT = 'What is the true count, to the nearest whole number?';

test('a counting drill is kept on leaving with its clock stopped, and End starts it over', async () => {
  const { text, press } = await learning({ rules: VEGAS_SHOE });
  await press('Count down', 'Start the clock', 'Next card');
  await vi.advanceTimersByTimeAsync(3000);
  await press('Back');
  await vi.advanceTimersByTimeAsync(60_000);
  await press('Count down');
  await vi.advanceTimersByTimeAsync(1000);
  expect(text()).toMatch(/2 of 45\D*4 s/);
  await press('End', 'Count down');
  expect(text()).toMatch(/deck\s*0 s.*Start the clock/);
});

test('a true count is judged by the figure that is shown', async () => {
  const { text, press, set, submit, handlers } = await learning({ rules: VEGAS_SHOE });
  handlers['drills.trueCounts'] = () => ok([{ count: 3, unseen: 5.5 * 52 }]);
  await press('True count');
  await set(TRUE_COUNT, '0');
  await submit();
  expect(text()).toContain('Right: +3 ÷ 5.5 = +0.5');
});

test('counting down a deck asks for the sum of the cards shown', async () => {
  const { text, press, set, submit, handlers } = await learning({ rules: VEGAS_SHOE });
  const deck = handlers['drills.countdown']();
  handlers['drills.countdown'] = () => deck;
  await press('Count down', 'Start the clock', ...deck.value.map(() => 'Next card'));
  const question = 'The clock has stopped. What is your count?';
  await set(question, 'x');
  await submit();
  expect(text()).toContain('Enter a whole number');
  await set(question, String(sum(deck.value.map(pointsOf).map(hiLoOf))));
  await submit();
  expect(text()).toContain('Right:');
});

test('a true count is right within a half', async () => {
  const { text, press, set, submit, handlers } = await learning({ rules: VEGAS_SHOE });
  handlers['drills.trueCounts'] = () => ok(Array(4).fill({ count: -5, unseen: 104 }));
  await press('True count', 'Skip');
  for (const given of ['−2', '-3', '3']) {
    await set(TRUE_COUNT, given);
    await submit();
    expect(text()).toContain('−5 ÷ 2 = −2.5');
    await press('Next');
  }
  expect(text()).toContain('2 of 3 right');
});

test('the cost page says that the default table is no casino’s, and names what is wrong with a plan', async () => {
  const { text, set, submit, calls } = await learning({ at: '/learn/cost' });
  expect(text()).toMatch(/Casino tables lose you money over time.*is no casino’s/);
  await set('Rounds', '');
  expect(text()).toContain('from 10 to 10,000');
  await set('Rounds', '100');
  await set('Starting money', '5');
  expect(text()).toContain('must cover at least one bet');
  await submit();
  expect(calls.map(([name]) => name)).not.toContain('cost.simulate');
});
