import type { Forecast, Plan } from '@shared/ipc/forecast';
import { useIntervalFn } from '@vueuse/core';
import { reactive, ref, shallowRef, watch } from 'vue';
import { call } from '../../bridge';
import { ask } from '../../state/ask';
import { useInSight } from '../../ui/sight';

const PROGRESS_MS = 200;

export interface Simulation {
  /** The plan being worked on. */
  running: Plan | null;
  done: number;
  result: { plan: Plan; forecast: Forecast } | null;
  simulate(plan: Plan): Promise<void>;
  cancel(): void;
}

/** Main goes on with it during a visit to another screen. */
export function useSimulation(): Simulation {
  const running = shallowRef<Plan | null>(null);
  const done = ref(0);
  const result = shallowRef<Simulation['result']>(null);

  async function readProgress(): Promise<void> {
    const reply = await call('cost.progress');
    if (reply.ok) done.value = Math.max(done.value, reply.value);
  }
  const polling = useIntervalFn(readProgress, PROGRESS_MS, { immediate: false });
  const inSight = useInSight();
  watch(
    () => running.value && inSight.value,
    (watched) => (watched ? polling.resume() : polling.pause()),
  );

  async function simulate(plan: Plan): Promise<void> {
    running.value = plan;
    done.value = 0;
    const forecast = await ask('cost.simulate', plan);
    if (running.value !== plan) return;
    running.value = null;
    if (forecast) result.value = { plan, forecast };
  }

  function cancel(): void {
    running.value = null;
    void call('cost.cancel');
  }

  return reactive({ running, done, result, simulate, cancel });
}
