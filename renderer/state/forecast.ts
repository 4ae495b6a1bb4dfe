import type { Forecast, Plan } from '@shared/ipc/forecast';
import { CREDIT } from '@shared/game/money';
import type { Rules } from '@shared/game/rules';
import { useIntervalFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { reactive, ref, shallowRef } from 'vue';
import { call } from '../bridge';
import { ask } from './ask';

const PROGRESS_MS = 200;

/** The plan being asked about and its simulation, which goes on during a visit to another screen. */
export const useForecast = defineStore('forecast', () => {
  /** In credits, or else the text that is no number. */
  const fields = reactive<Record<'bet' | 'rounds' | 'bankroll', number | string>>({
    bet: 10,
    rounds: 500,
    bankroll: 300,
  });
  const running = shallowRef<Plan | null>(null);
  const done = ref(0);
  const result = shallowRef<{ plan: Plan; forecast: Forecast } | null>(null);

  async function readProgress(): Promise<void> {
    const reply = await call('cost.progress');
    if (reply.ok) done.value = Math.max(done.value, reply.value);
  }
  const polling = useIntervalFn(readProgress, PROGRESS_MS, { immediate: false });

  async function simulate(rules: Rules): Promise<void> {
    const plan = {
      rules,
      bet: +fields.bet * CREDIT,
      rounds: +fields.rounds,
      bankroll: +fields.bankroll * CREDIT,
    };
    running.value = plan;
    done.value = 0;
    polling.resume();
    const forecast = await ask('cost.simulate', plan);
    if (running.value !== plan) return;
    stopWaiting();
    if (forecast) result.value = { plan, forecast };
  }

  function stopWaiting(): void {
    running.value = null;
    polling.pause();
  }

  function cancel(): void {
    stopWaiting();
    void call('cost.cancel');
  }

  return { fields, running, done, result, simulate, cancel };
});
