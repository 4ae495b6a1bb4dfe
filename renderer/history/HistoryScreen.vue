<script setup lang="ts">
import type { Day } from '@shared/day';
import { ORDERS } from '@shared/history';
import { computed, nextTick, ref, watch } from 'vue';
import { isFiltering } from '../review/filter';
import { ask } from '../state/ask';
import { importHistory } from '../state/data-actions';
import { useSettings } from '../state/settings';
import { useShell } from '../state/shell';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import DateField from '../ui/DateField.vue';
import EmptyState from '../ui/EmptyState.vue';
import { focusHome } from '../ui/focus';
import { useQuery } from '../ui/query';
import { t } from '../words/language';
import FilterPanel from './FilterPanel.vue';
import ReplayView from './ReplayView.vue';
import RoundList from './RoundList.vue';

const shell = useShell();
const settings = useSettings();
const order = computed(() => settings.values.historyOrder);
const orders = computed(() => ORDERS.map((each) => [each, t(`history.order.${each}`)] as const));
const jumpTo = ref<Day>();
/** Stands still under a replay, where every letter of a note changes the history. */
const version = computed((before?: number) => (shell.replay ? (before ?? 0) : shell.historyVersion));
let opener: HTMLElement | null = null;

const count = useQuery(
  () => [shell.filter, version.value],
  async () => {
    // The page is what the player is waiting for, so it is asked for first.
    await nextTick();
    return ask('history.count', shell.filter);
  },
  { keep: true },
);

function openReplay(id: string): void {
  opener = document.activeElement as HTMLElement;
  shell.replay = id;
}

watch(
  () => shell.replay,
  async (id) => {
    if (id) return;
    await nextTick();
    if (opener?.isConnected) opener.focus();
    else focusHome();
  },
);
</script>

<template>
  <div class="column">
    <div v-show="!shell.replay" class="history">
      <FilterPanel v-model="shell.filter" />
      <div class="column">
        <div class="tools row small">
          <output :aria-label="t('history.matching')">{{
            count === undefined ? '' : t('count.rounds', { count })
          }}</output>
          <DateField
            v-if="order === 'newest'"
            v-model="jumpTo"
            class="push-right"
            :label="t('history.jump')"
            inline
          />
          <ChoiceGroup
            :class="{ 'push-right': order !== 'newest' }"
            :label="t('history.order')"
            hide-label
            :options="orders"
            :model-value="order"
            @update:model-value="settings.update({ historyOrder: $event })"
          />
          <button class="button" @click="importHistory">{{ t('history.importButton') }}</button>
          <button class="button" @click="shell.dialog = 'export'">{{ t('history.exportButton') }}</button>
        </div>
        <RoundList
          :filter="shell.filter"
          :order
          :day="order === 'newest' ? jumpTo : undefined"
          :version
          @open="openReplay"
        >
          <template v-if="count === 0">
            <EmptyState
              v-if="isFiltering(shell.filter)"
              :title="t('history.noMatch')"
              :text="t('history.noMatch.text')"
            />
            <EmptyState v-else :title="t('history.empty')" :text="t('history.empty.text')">
              <button class="button primary" @click="shell.go('table')">{{ t('history.toTable') }}</button>
              <button class="button" @click="importHistory">{{ t('history.fromFile') }}</button>
            </EmptyState>
          </template>
        </RoundList>
      </div>
    </div>
    <ReplayView
      v-if="shell.replay"
      :start="shell.replay"
      :filter="shell.filter"
      :order
      @close="shell.replay = null"
    />
  </div>
</template>

<style scoped>
.history {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 17rem minmax(0, 1fr);
  min-height: 0;
}

.tools {
  padding: 0.6rem 0.9rem 0.6rem 1.6rem;
  border-bottom: 1px solid var(--line);
}

output {
  font-size: 1.1rem;
  font-weight: 700;
}

@media (max-height: 560px) {
  .tools {
    gap: 0.3rem 0.5rem;
    padding-block: 0.4rem;
  }
}
</style>
