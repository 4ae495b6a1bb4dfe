import { workerData } from 'node:worker_threads';
import type { Chart } from '@shared/game/chart';
import type { Forecast, Plan } from '@shared/ipc/forecast';
import type { Choice } from '../../store/history/choices';
import { serve } from '../../threads/serve';
import { Habits, lately } from '../hands/habits';
import { evidenceOf, isEnough } from '../training/mastery';
import { bestStrategy, strategyWith } from './strategies';
import { simulate, trialsFor } from './simulation';

const done = workerData as Float64Array;

function forecast(plan: Plan, chart: Chart, choices: Choice[], seed: number): Forecast {
  const evidence = evidenceOf(plan.rules, chart, choices);
  const perfect = bestStrategy();
  const strategies = [
    perfect,
    ...(isEnough(evidence) ? [strategyWith(new Habits(chart, lately(choices)), perfect)] : []),
  ];
  const trials = trialsFor(plan);
  const [best, own = null] = simulate(plan, strategies, { trials, seed }, (share) => (done[0] = share));
  return { trials, edge: chart.edge, best, own, evidence };
}

const api = { forecast };

export type ForecastApi = typeof api;

serve(api);
