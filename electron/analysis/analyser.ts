import type { Worker } from 'node:worker_threads';
import type { Advice } from '@shared/advice';
import type { Chart } from '@shared/chart';
import { type Rules, sameRules } from '@shared/rules';
import type { Position } from '../engine/position';
import { WorkerClient } from '../threads/client';
import type { AnalysisApi } from './worker';

export const ANALYSER_LIMITS = { maxOldGenerationSizeMb: 48, maxYoungGenerationSizeMb: 6 };

/** The analyser, as main sees it. */
export class Analyser {
  private readonly client: WorkerClient<AnalysisApi>;
  private warmFor: Rules | null = null;

  constructor(startWorker: () => Worker) {
    this.client = new WorkerClient(() => startWorker().once('exit', () => (this.warmFor = null)));
  }

  advise(position: Position): Promise<Advice> {
    return this.client.call('advise', position);
  }

  chart(rules: Rules): Promise<Chart> {
    return this.client.call('chart', rules);
  }

  async warmUp(rules: Rules): Promise<void> {
    if (this.warmFor && sameRules(this.warmFor, rules)) return;
    this.warmFor = rules;
    await this.client.call('warmUp', rules);
  }

  stop(): Promise<void> {
    return this.client.stop();
  }
}
