import { randomInt } from 'node:crypto';
import type { Worker } from 'node:worker_threads';
import type { Forecast, Plan } from '@shared/ipc/forecast';
import type { Analyser } from '../../analysis/analyser';
import { cancellation } from '../../refusals/errors';
import { readChoices } from '../../store/history/choices';
import type { Database } from '../../store/base/connection';
import { WorkerClient } from '../../threads/client';
import type { ForecastApi } from './forecast.worker';

/** One simulation at a time, in a worker that ends with it. It takes no lock, so the table plays on. */
export class Forecaster {
  private running: { worker: WorkerClient<ForecastApi>; done: Float64Array } | null = null;

  constructor(
    private readonly db: Database,
    private readonly analyser: Pick<Analyser, 'chart'>,
    private readonly startWorker: (done: Float64Array) => Worker,
  ) {}

  async run(plan: Plan): Promise<Forecast> {
    void this.stop();
    const choices = readChoices(this.db, plan.rules);
    const done = new Float64Array(new SharedArrayBuffer(8));
    const run = (this.running = {
      done,
      worker: new WorkerClient<ForecastApi>(() => this.startWorker(done), 1),
    });
    try {
      const chart = await this.analyser.chart(plan.rules);
      if (this.running !== run) throw cancellation();
      return await run.worker.call('forecast', plan, chart, choices, randomInt(2 ** 31));
    } finally {
      if (this.running === run) void this.stop();
    }
  }

  progress(): number {
    return this.running?.done[0] ?? 0;
  }

  async stop(): Promise<void> {
    const { running } = this;
    this.running = null;
    await running?.worker.stop();
  }
}
