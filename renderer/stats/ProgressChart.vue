<script setup lang="ts">
import { dayOf } from '@shared/player/day';
import { computed } from 'vue';
import { cellName } from '../coach/chart/chart-words';
import { ask } from '../state/ask';
import { useShell } from '../state/shell';
import { useTable } from '../state/table';
import { useQuery } from '../ui/query';
import { clockTime, listed, number, shortDate } from '../words/format';
import { t } from '../words/language';
import { exactTableName } from '../words/tables';
import LineChart, { type Series } from './LineChart.vue';

const shell = useShell();
const table = useTable();
// Other dates or tables would not be the same player at the same game, so the filters do not apply.
const progress = useQuery(
  () => [table.rules, shell.historyVersion],
  () => ask('statistics.progress', { rules: table.rules }),
  { keep: true },
);
const curve = computed(() => progress.value?.curve ?? []);

const line = computed((): Series => ({
  name: t('progress.line'),
  values: curve.value.map(({ cost }) => cost),
  margins: curve.value.map(({ margin }) => margin),
  colour: '--accent',
}));

const sentence = computed(() => {
  if (!progress.value) return '';
  const { trend, rounds, hands } = progress.value;
  if (curve.value.length === 0) return t('progress.empty', { rounds });
  return t(`progress.${trend}`, { rounds, hands: listed(hands.map(cellName)) });
});

function labelAt(index: number): string {
  const days = new Set(curve.value.map(({ at }) => dayOf(at)));
  const point = curve.value.at(index);
  return point ? (days.size > 1 ? shortDate : clockTime)(point.at) : '';
}

const fromZero = (_: unknown, __: unknown, highest: number): [number, number] => [0, 1.05 * highest];
</script>

<template>
  <LineChart
    :title="t('progress.title', { table: exactTableName(table.rules) })"
    :lines="curve.length > 0 ? [line] : []"
    :label-at
    :format="number"
    :range="fromZero"
  >
    <p>{{ sentence }}</p>
  </LineChart>
</template>
