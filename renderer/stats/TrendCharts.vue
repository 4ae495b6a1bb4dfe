<script setup lang="ts">
import type { Statistics } from '@shared/player/statistics';
import { computed } from 'vue';
import { month, shortDate, signedCredits } from '../words/format';
import { t } from '../words/language';
import LineChart, { type Series } from './LineChart.vue';
import ProgressChart from './ProgressChart.vue';

const { series } = defineProps<{ series: Statistics['series'] }>();

function runningTotal(field: 'net' | 'expected'): number[] {
  let total = 0;
  return [0, ...series.points.map((point) => (total += point[field]))];
}

const netLines = computed((): Series[] => [
  { name: t('trend.yours'), values: runningTotal('net'), colour: '--accent' },
  { name: t('trend.expected'), values: runningTotal('expected'), colour: '--text-quiet', dashed: true },
]);

function labelAt(index: number): string {
  if (index === 0) return t('trend.start');
  if (series.per === 'round') return t('trend.round', { index });
  return (series.per === 'day' ? shortDate : month)(series.points[index - 1].at);
}
</script>

<template>
  <div class="charts">
    <LineChart :title="t('trend.net')" :lines="netLines" :label-at :format="signedCredits" />
    <ProgressChart />
  </div>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.8rem;
}

@media (max-width: 900px) {
  .charts {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
