import { setTimeout } from 'node:timers/promises';
import { appArgs, ELECTRON, launch } from '../support/app';
import { preparedFolder } from '../support/folders';
import { startDebuggable } from '../support/processes';
import { bareDevTools } from './devtools';
import { memoryOf } from './probes';
import { median, repeated, report, show, timed } from './report';

const ROUNDS = 10_000;
const WARM_UP = 1000;
const SAMPLES = 21;

/**
 * In the page: every wait becomes none, so that the real demonstration runs flat out with its
 * animations on. It is held at the end of a round once `allowed` rounds are done.
 */
function hurry() {
  const PAUSE_AFTER_A_ROUND = 4500;
  const soak = (window.soak = { rounds: 0, allowed: 0, held: null, errors: 0 });
  console.error = window.onerror = window.onunhandledrejection = () => soak.errors++;
  window.setTimeout = (callback, delay) => {
    if (delay === PAUSE_AFTER_A_ROUND && ++soak.rounds >= soak.allowed) soak.held = callback;
    else void window.scheduler.postTask(callback);
    return 0;
  };
}

async function soak() {
  const { address, end } = await startDebuggable(
    ELECTRON,
    appArgs(await preparedFolder(), ['--kiosk=display']),
  );
  await setTimeout(3000);
  const { browser, page, evaluate, close } = await bareDevTools(address);
  await evaluate(hurry);

  async function play(rounds) {
    await evaluate((more) => {
      const { held } = window.soak;
      Object.assign(window.soak, { allowed: window.soak.rounds + more, held: null });
      held?.();
    }, rounds);
    while (!(await evaluate(() => window.soak.held !== null))) await setTimeout(rounds > 1 ? 2000 : 100);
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
  const before = await sample();
  await play(ROUNDS);
  const after = await sample();
  const errors = await evaluate(() => window.soak.errors);
  close();
  await end();
  report('soak', `${show(ROUNDS)} rounds after ${show(WARM_UP)} to warm up`, 'no errors', errors === 0);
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
  const count = (node) => 1 + [...node.childNodes].reduce((sum, child) => sum + count(child), 0);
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
          (await game.inPage(`document.querySelectorAll('.card').length`)) === 4;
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
