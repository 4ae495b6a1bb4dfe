<script setup lang="ts">
import type { Cursor, Order } from '@shared/history';
import { nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { counted } from '../format';
import { importHistory } from '../shell/data-actions';
import { useShell } from '../shell/store';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import EmptyState from '../ui/EmptyState.vue';
import { focusHome } from '../ui/focus';
import { ask } from '../ui/notices';
import { useQuery } from '../ui/query';
import { isFiltering } from './filter';
import FilterPanel from './FilterPanel.vue';
import ReplayView from './ReplayView.vue';
import RoundList from './RoundList.vue';

const ORDER_WORDS: [Order, string][] = [
  ['newest', 'Newest first'],
  ['costliest', 'Costliest first'],
];

const shell = useShell();
const order = ref<Order>('newest');
const list = useTemplateRef('list');
/** The replayed round's place in the list, or null when it was opened from the table. */
const cursor = shallowRef<Cursor | null>(null);
let opener: HTMLElement | null = null;

const count = useQuery(
  () => [shell.filter, shell.historyVersion],
  async () => {
    // The page is what the player is waiting for, so it is asked for first.
    await nextTick();
    return ask('history.count', shell.filter);
  },
  { keep: true },
);

function openReplay(entry: { id: string; cursor: Cursor }): void {
  opener = document.activeElement as HTMLElement;
  cursor.value = entry.cursor;
  shell.replay = entry.id;
}

watch(
  () => shell.replay,
  async (id) => {
    if (id) return;
    await nextTick();
    if (opener?.isConnected) opener.focus();
    else focusHome();
    await list.value?.refresh();
  },
);

function jump(event: Event): void {
  const { value, validity } = event.target as HTMLInputElement;
  if (value && validity.valid) void list.value?.jumpTo(value);
}
</script>

<template>
  <div class="column">
    <div v-show="!shell.replay" class="history">
      <FilterPanel v-model="shell.filter" />
      <div class="column">
        <div class="tools row small">
          <output aria-label="Matching rounds">{{
            count === undefined ? '' : counted(count, 'round')
          }}</output>
          <label v-if="order === 'newest'" class="row quiet push-right">
            Jump to <input class="input" type="date" min="1900-01-01" max="9999-12-31" @change="jump" />
          </label>
          <ChoiceGroup
            v-model="order"
            :class="{ 'push-right': order !== 'newest' }"
            label="Order"
            hide-label
            :options="ORDER_WORDS"
          />
          <button class="button" @click="importHistory">Import…</button>
          <button class="button" @click="shell.dialog = 'export'">Export…</button>
        </div>
        <RoundList ref="list" :filter="shell.filter" :order @open="openReplay">
          <template v-if="count === 0">
            <EmptyState
              v-if="isFiltering(shell.filter)"
              title="No round matches"
              text="Loosen a filter, or clear them all."
            />
            <EmptyState
              v-else
              title="No rounds yet"
              text="Every round you play will appear here, graded and ready to replay card by card."
            >
              <button class="button primary" @click="shell.go('table')">Go to the table</button>
              <button class="button" @click="importHistory">Add rounds from a file…</button>
            </EmptyState>
          </template>
        </RoundList>
      </div>
    </div>
    <ReplayView
      v-if="shell.replay"
      :start="{ id: shell.replay, cursor }"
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
</style>
