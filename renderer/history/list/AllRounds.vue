<script setup lang="ts">
import type { Day } from '@shared/player/day';
import { ORDERS } from '@shared/player/history';
import { computed, nextTick, ref } from 'vue';
import { isFiltering, runsBackwards } from '../../rounds/filter';
import { ask } from '../../state/ask';
import { useSettings } from '../../state/settings';
import { useShell } from '../../state/shell';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import EmptyState from '../../ui/EmptyState.vue';
import { useQuery } from '../../ui/query';
import { t } from '../../words/language';
import FilterPanel from './FilterPanel.vue';
import HistoryBar from './HistoryBar.vue';
import NoRounds from './NoRounds.vue';
import RoundList from './RoundList.vue';

const { version } = defineProps<{ version: number }>();
const shell = useShell();
const settings = useSettings();
const order = computed(() => settings.values.historyOrder);
const orders = computed(() => ORDERS.map((each) => [each, t(`history.order.${each}`)] as const));
const jumpTo = ref<Day>();

const count = useQuery(
  () => [shell.filter, version],
  async () => {
    // The page is what the player is waiting for, so it is asked for first.
    await nextTick();
    return ask('history.count', shell.filter);
  },
  { keep: true },
);
</script>

<template>
  <HistoryBar>
    <output :aria-label="t('history.matching')">{{
      count === undefined ? '' : t('count.rounds', { count })
    }}</output>
    <span class="push-right" />
    <ChoiceGroup
      :label="t('history.order')"
      hide-label
      :options="orders"
      :model-value="order"
      @update:model-value="settings.update({ historyOrder: $event })"
    />
  </HistoryBar>
  <div class="history">
    <FilterPanel v-model="shell.filter" v-model:jump-to="jumpTo" :can-jump="order === 'newest'" />
    <RoundList
      :filter="shell.filter"
      :order
      :day="order === 'newest' ? jumpTo : undefined"
      :version
      @open="shell.replay = { id: $event }"
    >
      <template v-if="count === 0">
        <EmptyState
          v-if="runsBackwards(shell.filter)"
          :title="t('history.backwards')"
          :text="t('history.backwards.text')"
        />
        <EmptyState
          v-else-if="isFiltering(shell.filter)"
          :title="t('history.noMatch')"
          :text="t('history.noMatch.text')"
        />
        <NoRounds v-else />
      </template>
    </RoundList>
  </div>
</template>

<style scoped>
.history {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 17rem minmax(0, 1fr);
  min-height: 0;
}

output {
  margin-left: 0.5rem;
  font-size: 1.1rem;
  font-weight: 700;
}
</style>
