import { randomInt } from 'node:crypto';
import type { Worker } from 'node:worker_threads';
import type { Forecast, Plan } from '@shared/ipc/forecast';
import type { Analyser } from '../../analysis/analyser';
import type { Database } from '../../store/base/connection';
import { oneShot } from '../../threads/client';
import { readKnowledge } from '../training/knowledge';
import type { ForecastApi } from './forecast.worker';

/** One simulation at a time, in a worker that ends with it. It takes no lock, so the table plays on. */
export class Forecaster {
  private running = new AbortController();
  private done: Float64Array = new Float64Array(1);

  constructor(
    private readonly db: Database,
    private readonly analyser: Pick<Analyser, 'chart'>,
    private readonly startWorker: (done: Float64Array) => Worker,
  ) {}

  async run(plan: Plan): Promise<Forecast> {
    this.stop();
    const { signal } = (this.running = new AbortController());
    const done = (this.done = new Float64Array(new SharedArrayBuffer(8)));
    const knowledge = readKnowledge(this.db, plan.rules, await this.analyser.chart(plan.rules));
    const call = oneShot<ForecastApi>(() => this.startWorker(done), 1, signal);
    return call('forecast', plan, knowledge, randomInt(2 ** 31)).finally(() => done.fill(0));
  }

  progress(): number {
    return this.running.signal.aborted ? 0 : this.done[0];
  }

  stop(): void {
    this.running.abort();
  }
}
