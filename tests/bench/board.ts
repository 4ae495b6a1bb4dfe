import { RANKS } from '@shared/game/cards';
import { TABLES } from '@shared/game/rules';
import { layoutOf } from '../../electron/engine/line';
import { randomPositions } from '../analysis/shoes';
import { launch } from '../support/app';
import { preparedFolder } from '../support/folders';
import { pick, seeded } from '../support/random';
import { median, quantile, report, show } from './report';

const FRAME_MS = 1000 / 60;

function reportTimes(what, times) {
  const p99 = quantile(times, 0.99);
  const figures = `median ${show(median(times), ' ms')}, p99 ${show(p99, ' ms')}, of ${times.length}`;
  report(what, figures, 'p99 within a frame', p99 <= FRAME_MS);
}

/** In the page. As on the board, each answer sets off the comparison, which the next question does not wait for. */
async function timeCalls(layouts) {
  const times = [];
  for (const layout of layouts) {
    const start = performance.now();
    const reply = await window.blackjack.call('analysis.play', { layout, steps: [] });
    times.push(performance.now() - start);
    if (!reply.ok) throw new Error(reply.message);
    void window.blackjack.call('analysis.compare', layout);
    await new Promise(requestAnimationFrame);
  }
  return times;
}

/** In the page: from the field's input event until the values on screen have changed. */
async function timeTyping(texts) {
  const field = document.querySelector('[aria-label="Analysis board"] input');
  const times = [];
  for (const text of texts) {
    const answered = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      const changes = { subtree: true, childList: true, characterData: true };
      observer.observe(document.querySelector('[aria-label="The answer"]'), changes);
    });
    const start = performance.now();
    field.value = text;
    field.dispatchEvent(new Event('input'));
    await answered;
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return times;
}

/** Through the real app. Only the very first answer, which starts the worker, is left out. */
export async function board() {
  const { app, page, go } = await launch(await preparedFolder());
  await go('Analyse');
  await page.getByRole('heading', { name: 'The dealer’s final hand' }).waitFor();
  const random = seeded('board');
  for (const [name, rules] of Object.entries(TABLES)) {
    const positions = Array.from({ length: 300 }, () => randomPositions(random, rules, [100, 100, 0])).flat();
    reportTimes(`an answer at ${name}`, await page.evaluate(timeCalls, positions.map(layoutOf)));
  }
  // Neighbours have unlike up cards, so each changes what is shown.
  const texts = Array.from({ length: 300 }, (_, index) => {
    const hand = [pick(random, RANKS), pick(random, RANKS.slice(1, 9))];
    return `${hand.join(' ')} v ${RANKS[index % 10]}`;
  });
  reportTimes('from typing to the answer in the page', await page.evaluate(timeTyping, texts));
  await app.close();
}
