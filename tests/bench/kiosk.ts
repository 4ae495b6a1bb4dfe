import { setTimeout } from 'node:timers/promises';
import { LANGUAGES } from '@shared/messages/languages';
import { sum } from '@shared/game/money';
import { EUROPEAN_SHOE } from '@shared/game/rules';
import { GuestBook } from '../../electron/kiosk/guest-book';
import { appArgs, ELECTRON, launch } from '../support/app';
import { preparedFolder } from '../support/folders';
import { prepareMuseum } from '../support/kiosk-tour';
import { startDebuggable } from '../support/processes';
import { wordingIn } from '../support/wording';
import { bareDevTools } from './devtools';
import { crowd } from './kiosk-crowd';
import { memoryOf } from './probes';
import { median, repeated, report, show, timed } from './report';

const ROUNDS = 10_000;
const STAGES = 4;
const WARM_UP = 1000;
const SAMPLES = 21;

const MUSEUM = { rules: EUROPEAN_SHOE, takeTurns: true, idleSeconds: 60 };

async function soak() {
  const folder = await preparedFolder({ prepare: (db) => prepareMuseum(db, MUSEUM) });
  const prepared = new GuestBook(folder).days();
  const { address, end } = await startDebuggable(ELECTRON, appArgs(folder, ['--kiosk']));
  await setTimeout(3000);
  const { browser, page, evaluate, close } = await bareDevTools(address);
  const wordings = await Promise.all(LANGUAGES.map(wordingIn));
  const openings = wordings.map(({ messages }) => messages['caption.lesson']);
  await page('Emulation.setDeviceMetricsOverride', {
    width: 800,
    height: 480,
    deviceScaleFactor: 1,
    mobile: false,
  });
  await page('Page.enable');
  await page('Page.addScriptToEvaluateOnNewDocument', { source: `(${crowd})(${JSON.stringify(openings)})` });
  await page('Page.reload');
  await setTimeout(3000);
  await page('Page.disable');
  const tally = () => evaluate(() => ({ ...window.soak }));

  async function play(rounds) {
    await evaluate((more) => window.soak.start(more, more > 1), rounds);
    while ((await tally()).busy) await setTimeout(rounds > 1 ? 2000 : 100);
    const { errors } = await tally();
    if (errors.length === 0) return;
    await end();
    throw new Error(`The soak met ${errors.length} errors. The first: ${errors[0]}`);
  }

  // The cards on the felt differ from round to round, so each figure is a median over several.
  async function sample() {
    const samples = await repeated(SAMPLES, async () => {
      await play(1);
      await setTimeout(1000);
      await page('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await page('Memory.getDOMCounters');
      const pids = (await browser('SystemInfo.getProcessInfo')).processInfo.map(({ id }) => id);
      return {
        'memory of all processes, MB': memoryOf(pids),
        'the page’s heap, MB': (await page('Runtime.getHeapUsage')).usedSize / 2 ** 20,
        // Less the pieces in play, whose number is the luck of the deal.
        'DOM nodes besides the round’s own': nodes - (await evaluate(nodesOfTheRound)),
        listeners: jsEventListeners,
      };
    });
    return Object.fromEntries(
      Object.keys(samples[0]).map((name) => [name, median(samples.map((each) => each[name]))]),
    );
  }

  await play(WARM_UP);
  // A leak keeps growing from stage to stage, where a cache levels off.
  const stages = [];
  for (let stage = 0; stage <= STAGES; stage++) {
    if (stage > 0) await play(ROUNDS / STAGES);
    stages.push(await sample());
    const figures = Object.values(stages[stage]).map((each) => show(each));
    console.error(`    after ${show((stage * ROUNDS) / STAGES)}: ${figures.join('; ')}`);
  }
  const [before, after] = [stages[0], stages[STAGES]];
  const { shown, played, guests, endings } = await tally();
  close();
  await end();
  report('soak', `${show(shown)} rounds shown, and ${show(played)} played by ${show(guests)} guests`);
  const noted = new GuestBook(folder).days();
  const [rounds, challenges] = ['rounds', 'challenges'].map(
    (name) => sum(noted.map((day) => day[name])) - sum(prepared.map((day) => day[name])),
  );
  report(
    'the operator’s counts',
    `${show(rounds)} rounds, ${show(challenges)} challenges`,
    'as played',
    rounds === played && challenges === endings,
  );
  for (const name in before) {
    const growth = 100 * (after[name] / before[name] - 1);
    report(
      name,
      `${show(before[name])} → ${show(after[name])}: ${show(growth, '%')}`,
      'under +10%',
      growth < 10,
    );
  }
}

function nodesOfTheRound() {
  // A card's pips are `<use>` elements, each with a hidden root and a copy of what it points to.
  const copied = (node) =>
    node.nodeName === 'use' ? 1 + count(document.querySelector(node.href.baseVal)) : 0;
  const count = (node) =>
    1 + copied(node) + [...node.childNodes].reduce((sum, child) => sum + count(child), 0);
  // No round has more, so pieces that were never taken away would still show as growth.
  return [...document.querySelectorAll('.piece, .plaque')]
    .slice(0, 40)
    .reduce((sum, node) => sum + count(node), 0);
}

async function recovery() {
  for (const [fault, seconds, cause] of [
    ['crashed', 3, (game, pid) => process.kill(pid, 'SIGKILL')],
    ['frozen', 13, (game) => game.inPage('setTimeout(() => { for (;;); })')],
  ]) {
    const game = await launch(await preparedFolder({ round: { cards: 'Ts 9d 6h Jc' } }));
    const times = await repeated(3, async () => {
      await setTimeout(1000);
      const pid = await game.rendererPid();
      return timed(async () => {
        await cause(game, pid);
        const back = async () =>
          ![0, pid].includes(await game.rendererPid()) &&
          (await game.inPage(`document.querySelectorAll('[role=img]').length`)) === 4;
        while (!(await back())) await setTimeout(20);
      });
    });
    await game.app.close();
    report(
      `a ${fault} renderer is back, slowest of 3`,
      show(Math.max(...times), ' ms'),
      `within ${seconds} s`,
      Math.max(...times) <= seconds * 1000,
    );
  }
}

export async function kiosk() {
  await recovery();
  await soak();
}
