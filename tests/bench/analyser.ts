import fs from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expectOk } from '@shared/result';
import { EUROPEAN } from '@shared/rules';
import { Analyser, ANALYSER_LIMITS } from '../../electron/analysis/analyser';
import { computeChart } from '../../electron/analysis/chart';
import { traceRound } from '../../electron/engine/position';
import { plainEdge, plainValues } from '../analysis/plain';
import { PROJECT } from '../support/app';
import { playOut, randomRules, seeded } from '../support/random';
import { median, quantile, repeated, report, show, timed } from './report';

function positionsAt(random, rules, rounds) {
  return Array.from({ length: rounds }, () =>
    playOut(random, rules, [100, random(2) * 100, random(2) * 100]),
  ).flatMap((round) => expectOk(traceRound(round, round.actions)).positions);
}

/** The worker exactly as the app ships it. */
function shippedAnalyser() {
  const main = join(PROJECT, 'out', 'main');
  const script = join(
    main,
    fs.readdirSync(main).find((name) => name.startsWith('worker-')),
  );
  const handle = {
    analyser: new Analyser(() => (handle.worker = new Worker(script, { resourceLimits: ANALYSER_LIMITS }))),
  };
  return handle;
}

export async function analyser() {
  // Neither version keeps a value from one chart to the next. The first runs only warm the code.
  const afterWarming = async (runs, work) =>
    median((await repeated(runs, () => timed(work))).slice(Math.ceil(runs / 4)));
  const plain = await afterWarming(4, () => plainEdge(EUROPEAN));
  const ours = await afterWarming(40, () => computeChart(EUROPEAN));
  report(
    'whole chart and edge',
    `${show(ours, ' ms')}, plain ${show(plain, ' ms')}: ${show(plain / ours, '×')}`,
    'at least 80×; the aim is 150×',
    plain / ours >= 80,
  );

  const random = seeded('bench');
  const hardest = expectOk(
    traceRound({ rules: EUROPEAN, bankroll: null, bets: [100, 0, 0], deck: ['2s', 'Ad', '2h', '9c'] }, [
      'decline',
    ]),
  ).positions[1];
  const positions = [hardest, ...positionsAt(random, EUROPEAN, 2000)];
  const handle = shippedAnalyser();
  await handle.analyser.warmUp(EUROPEAN);
  const times = await repeated(positions.length, (index) =>
    timed(() => handle.analyser.advise(positions[index])),
  );
  const plainTimes = await repeated(500, (index) => timed(() => plainValues(positions[index])));
  const p99 = quantile(times, 0.99);
  report(
    `a decision, of ${positions.length}, through the worker`,
    `median ${show(median(times), ' ms')}, p99 ${show(p99, ' ms')}; plain p99 ${show(quantile(plainTimes, 0.99), ' ms')}`,
    'p99 within 16 ms',
    p99 <= 16,
  );
  report('the first one: 2-2 against an ace', show(times[0], ' ms'), 'within 16 ms', times[0] <= 16);

  let most = 0;
  let decisions = 0;
  for (let table = 0; table < 300; table++) {
    for (const position of positionsAt(random, randomRules(random), 50)) {
      await handle.analyser.advise(position);
      decisions++;
    }
    const heap = await handle.worker.getHeapStatistics();
    most = Math.max(most, (heap.total_heap_size + heap.external_memory) / 2 ** 20);
  }
  report(
    `heap and buffers over ${decisions} decisions`,
    `${show(most, ' MB')} at most`,
    'under 64 MB',
    most < 64,
  );
  await handle.analyser.stop();
}
