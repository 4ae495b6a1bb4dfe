import type { Due } from '@shared/ipc/drills';
import { type Rules, rulesKey } from '@shared/game/rules';
import { useIntervalFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, type ComputedRef, ref } from 'vue';
import { call } from '../bridge';
import { useQuery } from '../ui/query';
import { useInSight } from '../ui/sight';
import { useShell } from './shell';

/** A timer stands still while the computer sleeps, so the clock is looked at instead. */
const LOOK_MS = 30_000;

/** Its `version` rises with every answer that moves the schedule. */
export const useSchedule = defineStore('schedule', () => ({ version: ref(0) }));

/** How many positions are due at a table. Nobody asked, so a refusal goes untold. */
export function useDueCount(rules: () => Rules): ComputedRef<number> {
  const shell = useShell();
  const schedule = useSchedule();
  const due = useQuery(
    () => [rules(), shell.historyVersion, schedule.version, shell.job === null],
    async (): Promise<(Due & { table: string }) | undefined> => {
      const table = rulesKey(rules());
      const reply = await call('drills.due', { rules: rules() });
      return reply.ok ? { ...reply.value, table } : undefined;
    },
    { keep: true },
  );
  const inSight = useInSight();
  useIntervalFn(
    () => inSight.value && (due.value?.next ?? Infinity) <= Date.now() && schedule.version++,
    LOOK_MS,
  );
  return computed(() => (due.value?.table === rulesKey(rules()) ? due.value.count : 0));
}
