// @vitest-environment happy-dom
import { pointsOf } from '@shared/game/cards';
import { sum } from '@shared/game/money';
import { ok } from '@shared/ipc/result';
import { EUROPEAN, VEGAS_SHOE } from '@shared/game/rules';
import { hiLoOf } from '@shared/game/shoe';
import { flushPromises } from '@vue/test-utils';
import { expect, onTestFinished, test, vi } from 'vitest';
import { h } from 'vue';
import { chartFor } from '../../electron/analysis/chart';
import { drillsHandlers } from '../../electron/desktop/ipc/drills';
import CostSection from '../../renderer/learn/cost/CostSection.vue';
import DrillsSection from '../../renderer/learn/drills/DrillsSection.vue';
import DueButton from '../../renderer/shell/DueButton.vue';
import { useDrillRun } from '../../renderer/state/drill-run';
import { usePlaces } from '../../renderer/state/places';
import { playStacked } from '../support/folders';
import { analyserInThread, reviewing, show } from '../support/review';

vi.mock('../../electron/desktop/log', () => ({ refusalOrBug: (error) => error }));

async function learning(render, prepare = () => undefined) {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { db, table, handlers, calls } = await reviewing(prepare);
  const analyser = { ...analyserInThread, warmUp: async () => undefined };
  Object.assign(handlers, drillsHandlers({ session: () => ({ db, table }), analyser }));
  handlers['coach.chart'] = ({ rules }) => ok(chartFor(rules));
  const shown = await show({ render });
  async function press(...names) {
    for (const name of names) {
      await vi.advanceTimersByTimeAsync(500);
      await shown.press(name);
    }
  }
  async function submit() {
    await shown.screen.get('form').trigger('submit');
    await flushPromises();
  }
  return { ...shown, press, submit, handlers, calls };
}

const drills = (rules) => () => h('div', [h(DueButton), h(DrillsSection, { rules })]);

test('the due button starts its hands, goes when they are done, and comes back after their rest', async () => {
  const { screen, text, press } = await learning(drills(EUROPEAN), (db) =>
    playStacked(db, { cards: 'Ts 6d 9h Kc Qs', actions: ['hit'] }),
  );
  await press('1 due');
  expect(usePlaces().here).toBe('/learn/drills');
  await press('Deal', 'Next');
  expect(text()).toMatch(/0 of 1 right.*Hard 19 against 6DealEnough/);
  await press('Try the missed hand again', 'Enough', 'Next');
  expect(text()).toMatch(/1 of 1 right.*Nothing more is due/);
  expect(screen.getComponent(DueButton).text()).toBe('');
  await vi.advanceTimersByTimeAsync(11 * 60_000);
  expect(screen.getComponent(DueButton).text()).toContain('1 due');
});

test('Space straight after an answer waits for it, and goes on to the next hand', async () => {
  const { text, press, calls } = await learning(drills(EUROPEAN));
  await press('Soft hands');
  for (const key of 's d') document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  await vi.waitFor(() => expect(text()).toContain('2 of 20'));
  await flushPromises();
  expect(calls.filter(([name]) => name === 'drills.answer')).toHaveLength(1);
});

test('a run scores what was answered, leaves out what was skipped, and takes a doubled answer once', async () => {
  const { text, press, calls } = await learning(drills(EUROPEAN));
  expect(text()).not.toContain('Count cards');
  await press('Soft hands', 'Skip', 'Skip');
  expect(text()).toContain('3 of 20');
  for (const key of 'sd') document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  await vi.waitFor(() => expect(useDrillRun().answered).toHaveLength(1));
  await flushPromises();
  expect(calls.filter(([name]) => name === 'drills.answer')).toHaveLength(1);
  await press('End');
  expect(text()).toMatch(/[01] of 1 right.*You skipped 2/);
  await press('See your map');
  expect(text()).toContain('after 19 more decisions');
});

test('counting down a deck asks for the sum of the cards shown', async () => {
  const { text, press, set, submit, handlers } = await learning(drills(VEGAS_SHOE));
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
  const { text, press, set, submit, handlers } = await learning(drills(VEGAS_SHOE));
  handlers['drills.trueCounts'] = () => ok(Array(4).fill({ count: -5, unseen: 104 }));
  await press('True count', 'Skip');
  for (const given of ['−2', '-3', '3']) {
    await set('What is the true count, to the nearest whole number?', given);
    await submit();
    expect(text()).toContain('−5 ÷ 2 = −2.5');
    await press('Next');
  }
  expect(text()).toContain('2 of 3 right');
});

test('the cost page says that the default table is no casino’s, and names what is wrong with a plan', async () => {
  const { text, set, submit, calls } = await learning(() => h(CostSection, { rules: EUROPEAN }));
  expect(text()).toMatch(/Casino tables lose you money over time.*is no casino’s/);
  await set('Rounds', '');
  expect(text()).toContain('from 10 to 10,000');
  await set('Rounds', '100');
  await set('Starting money', '5');
  expect(text()).toContain('must cover at least one bet');
  await submit();
  expect(calls.map(([name]) => name)).not.toContain('cost.simulate');
});
