import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { CLASSIC, EUROPEAN } from '@shared/rules';
import { expect, onTestFinished, test } from 'vitest';
import { Analyser } from '../../electron/analysis/analyser';
import { bundle } from '../support/bundle';

test('a worker that dies is replaced, and the question it was on is still answered', async () => {
  const script = await bundle(join(import.meta.dirname, '../../electron/analysis/worker.ts'));
  const started = [];
  const analyser = new Analyser(() => started[started.push(new Worker(script)) - 1]);
  onTestFinished(() => analyser.stop());
  await analyser.warmUp(EUROPEAN);

  const asked = analyser.chart(CLASSIC);
  await started[0].terminate();
  expect((await asked).edge).toBeCloseTo(-0.002163, 6);
  await started.at(-1).terminate();
  expect((await analyser.chart(EUROPEAN)).edge).toBeCloseTo(0.212673, 6);
  expect(started).toHaveLength(3);
});

test('a worker that can never start fails the call instead of looping', async () => {
  let starts = 0;
  const analyser = new Analyser(() => new Worker(`throw new Error('broken ${++starts}')`, { eval: true }));
  await expect(analyser.chart(EUROPEAN)).rejects.toThrow('broken 2');
});
