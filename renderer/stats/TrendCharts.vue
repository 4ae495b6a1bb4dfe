<script setup lang="ts">
import { sum } from '@shared/game/money';
import type { Statistics } from '@shared/player/statistics';
import { computed } from 'vue';
import { finePercent, month, shortDate, signedCredits } from '../words/format';
import { t } from '../words/language';
import LineChart, { type Series } from './LineChart.vue';

/** One round's accuracy is all or nothing, so each point looks back over this many. */
const ROUNDS_SMOOTHED = 30;

const { series } = defineProps<{ series: Statistics['series'] }>();

function runningTotal(field: 'net' | 'expected'): number[] {
  let total = 0;
  return [0, ...series.points.map((point) => (total += point[field]))];
}

const netLines = computed((): Series[] => [
  { name: t('trend.yours'), values: runningTotal('net'), colour: '--accent' },
  { name: t('trend.expected'), values: runningTotal('expected'), colour: '--text-quiet', dashed: true },
]);

const accuracyLines = computed((): Series[] => {
  const span = series.per === 'round' ? ROUNDS_SMOOTHED : 1;
  const values = series.points.map((_, index) => {
    const recent = series.points.slice(Math.max(0, index + 1 - span), index + 1);
    const decisions = sum(recent.map((point) => point.decisions));
    return decisions > 0 ? sum(recent.map((point) => point.correct)) / decisions : null;
  });
  const name =
    series.per === 'round' ? t('trend.recent', { count: ROUNDS_SMOOTHED }) : t(`trend.by.${series.per}`);
  return [{ name, values: [null, ...values], colour: '--gain' }];
});

function labelAt(index: number): string {
  if (index === 0) return t('trend.start');
  if (series.per === 'round') return t('trend.round', { index });
  return (series.per === 'day' ? shortDate : month)(series.points[index - 1].at);
}

const accuracyRange = (_: unknown, lowest: number | null): [number, number] => [
  Math.max(0, Math.min(0.8, (lowest ?? 0) - 0.05)),
  1,
];
</script>

<template>
  <div class="charts">
    <LineChart :title="t('trend.net')" :lines="netLines" :label-at :format="signedCredits" />
    <LineChart
      :title="t('trend.accuracy')"
      :lines="accuracyLines"
      :label-at
      :format="finePercent"
      :range="accuracyRange"
    />
  </div>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
  gap: 0.8rem;
}

@media (max-width: 900px) {
  .charts {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
