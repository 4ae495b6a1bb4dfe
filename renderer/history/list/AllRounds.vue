<script setup lang="ts">
import type { Day } from '@shared/player/day';
import { ORDERS } from '@shared/player/history';
import { computed, nextTick, ref, watch } from 'vue';
import { isFiltering, runsBackwards } from '../../rounds/filter';
import { ask } from '../../state/ask';
import { ADDRESS, usePlaces } from '../../state/places';
import { useSettings } from '../../state/settings';
import { useShell } from '../../state/shell';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import EmptyState from '../../ui/EmptyState.vue';
import { useQuery } from '../../ui/query';
import { useInSight, useWhileInSight } from '../../ui/sight';
import { t } from '../../words/language';
import FilterPanel from './FilterPanel.vue';
import HistoryBar from './HistoryBar.vue';
import NoRounds from './NoRounds.vue';
import RoundList from './RoundList.vue';

const shell = useShell();
const places = usePlaces();
const settings = useSettings();
const order = computed(() => settings.values.historyOrder);
const orders = computed(() => ORDERS.map((each) => [each, t(`history.order.${each}`)] as const));
const inSight = useInSight();
const filter = useWhileInSight(() => shell.filter);
const version = useWhileInSight(() => shell.historyVersion);
const jumpTo = ref<Day>();
// Rounds that another screen asks for are shown from their start.
watch(
  () => shell.filter,
  () => inSight.value || (jumpTo.value = undefined),
);

const count = useQuery(
  () => [shell.filter, shell.historyVersion],
  async () => {
    // The page is what the player is waiting for, so it is asked for first.
    await nextTick();
    return ask('history.count', shell.filter);
  },
  { keep: true },
);
</script>

<template>
  <div class="column">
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
        :filter
        :order
        :day="order === 'newest' ? jumpTo : undefined"
        :version
        @open="places.go(ADDRESS.replay({ id: $event, filtered: true }))"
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
