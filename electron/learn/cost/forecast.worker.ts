import { workerData } from 'node:worker_threads';
import type { Forecast, Plan } from '@shared/ipc/forecast';
import { serve } from '../../threads/serve';
import { Habits } from '../hands/habits';
import type { Knowledge } from '../training/knowledge';
import { evidenceOf, isEnough } from '../training/mastery';
import { bestStrategy, strategyWith } from './strategies';
import { simulate, trialsFor } from './simulation';

const done = workerData as Float64Array;

function forecast(plan: Plan, knowledge: Knowledge, seed: number): Forecast {
  const { chart, memories, differing } = knowledge;
  const habits = new Habits(chart, memories, differing);
  const evidence = evidenceOf(knowledge, habits);
  const perfect = bestStrategy();
  const strategies = [perfect, ...(isEnough(evidence) ? [strategyWith(habits, perfect)] : [])];
  const trials = trialsFor(plan);
  const [best, own = null] = simulate(plan, strategies, { trials, seed }, (share) => (done[0] = share));
  return { trials, edge: chart.edge, best, own, evidence };
}

const api = { forecast };

export type ForecastApi = typeof api;

serve(api);
