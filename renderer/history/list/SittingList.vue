<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { ask } from '../../state/ask';
import { useShell } from '../../state/shell';
import { t } from '../../words/language';
import HistoryBar from './HistoryBar.vue';
import NoRounds from './NoRounds.vue';
import SittingRow from './SittingRow.vue';
import SlidingList from './SlidingList.vue';
import { useListWindow } from './window';

const { version } = defineProps<{ version: number }>();
const shell = useShell();
const scroller = shallowRef<HTMLElement | null>(null);
const list = useListWindow(scroller, (request) => ask('sittings.page', request));
const { slice } = list;

watch(() => version, list.refresh, { immediate: true });
</script>

<template>
  <HistoryBar />
  <SlidingList v-model:scroller="scroller" class="sittings" :list :label="t('history.view.sittings')">
    <SittingRow
      v-for="sitting in slice?.entries"
      :key="sitting.id"
      data-entry
      :sitting
      @open="shell.sitting = sitting.id"
    />
    <template #after><NoRounds v-if="slice?.entries.length === 0" /></template>
  </SlidingList>
</template>

<style scoped>
.list.sittings {
  padding-inline: max(0.9rem, 50% - 33rem);
}
</style>
