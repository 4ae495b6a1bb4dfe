<script setup lang="ts">
import { toRef } from 'vue';
import { isFiltering } from '../review/filter';
import ScopeFields from '../review/ScopeFields.vue';
import { ask } from '../state/ask';
import { useShell } from '../state/shell';
import EmptyState from '../ui/EmptyState.vue';
import { useQuery } from '../ui/query';
import { t } from '../words/language';
import LeaksPanel from './LeaksPanel.vue';
import NetSplit from './NetSplit.vue';
import TotalsGrid from './TotalsGrid.vue';
import TrendCharts from './TrendCharts.vue';

const shell = useShell();
const scope = toRef(shell.statistics, 'scope');
const statistics = useQuery(
  () => [scope.value, shell.historyVersion],
  () => ask('statistics.summary', scope.value),
  { keep: true },
);
</script>

<template>
  <div class="page stack" tabindex="0" role="region" :aria-label="t('screen.statistics')" data-home>
    <div class="scope small"><ScopeFields v-model="scope" /></div>
    <template v-if="statistics?.totals.rounds">
      <NetSplit :statistics />
      <TrendCharts :series="statistics.series" />
      <TotalsGrid :totals="statistics.totals" />
      <LeaksPanel :scope />
    </template>
    <template v-else-if="statistics">
      <EmptyState v-if="isFiltering(scope)" :title="t('history.noMatch')" :text="t('stats.noMatch.text')" />
      <EmptyState v-else :title="t('stats.empty')" :text="t('stats.empty.text')">
        <button class="button primary" @click="shell.go('table')">{{ t('history.toTable') }}</button>
      </EmptyState>
    </template>
  </div>
</template>

<style scoped>
.scope {
  display: grid;
  grid-template-columns: 2fr 1fr 1fr 1.4fr;
  gap: 0.8rem;
}
</style>
