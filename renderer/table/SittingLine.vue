<script setup lang="ts">
import { accuracyOf } from '@shared/player/judgement';
import { LONGEST_PAUSE_MS } from '@shared/player/sittings';
import { useTimeoutFn } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import { call } from '../bridge';
import { ADDRESS, usePlaces } from '../state/places';
import { useShell } from '../state/shell';
import { useTable } from '../state/table';
import { useQuery } from '../ui/query';
import { percent, signedCredits } from '../words/format';
import { t } from '../words/language';

const shell = useShell();
const places = usePlaces();
const table = useTable();
const lapses = ref(0);

// It stands still during a round, or it would tell the result before the cards do.
const moment = computed(
  (before?: number[]) =>
    (table.inRound && before) || [shell.historyVersion, table.committed.revision, lapses.value],
);
const sitting = useQuery(
  () => moment.value,
  async () => {
    const reply = await call('sittings.current');
    return reply.ok ? reply.value : null;
  },
  { keep: true },
);

const untilItEnds = (): number => (sitting.value?.endedAt ?? 0) + LONGEST_PAUSE_MS + 1000 - Date.now();
const lapse = useTimeoutFn(() => lapses.value++, untilItEnds, { immediate: false });
watch(sitting, (now) => now && lapse.start());

const text = computed(() => {
  if (!sitting.value) return '';
  const accuracy = accuracyOf(sitting.value);
  const figures = { count: sitting.value.rounds, net: signedCredits(sitting.value.net) };
  return accuracy === null
    ? t('sitting.line', figures)
    : t('sitting.lineGraded', { ...figures, accuracy: percent(accuracy) });
});
</script>

<template>
  <button
    v-if="sitting"
    class="sitting quiet small figures"
    :title="t('sitting.open')"
    @click="places.go(ADDRESS.review(sitting.id))"
  >
    {{ text }} <span class="link">{{ t('sitting.review') }}</span>
  </button>
</template>

<style scoped>
.sitting:hover {
  color: var(--text);
}
</style>
