<script setup lang="ts">
import { computed, nextTick, watch } from 'vue';
import { useSettings } from '../state/settings';
import { useShell } from '../state/shell';
import { focusHome } from '../ui/focus';
import AllRounds from './list/AllRounds.vue';
import ReplayView from './replay/ReplayView.vue';
import ReviewView from './review/ReviewView.vue';
import SittingList from './list/SittingList.vue';

const shell = useShell();
const settings = useSettings();
/** Stands still under a replay, where every letter of a note changes the history. */
const version = computed((before?: number) => (shell.replay ? (before ?? 0) : shell.historyVersion));

/** What a replay's Next round goes on through. */
const list = computed(() =>
  shell.sitting
    ? ({ filter: { sitting: shell.sitting }, order: 'newest', forwards: 'up' } as const)
    : ({ filter: shell.filter, order: settings.values.historyOrder, forwards: 'down' } as const),
);

// A list, a review and a replay lie one on another, and each hands the focus back to what opened it.
const openers: (HTMLElement | null)[] = [];
watch(
  () => Number(Boolean(shell.sitting)) + Number(Boolean(shell.replay)),
  async (depth, before) => {
    if (depth > before) return void (openers[before] = document.activeElement as HTMLElement);
    await nextTick();
    if (openers[depth]?.isConnected) openers[depth].focus();
    else focusHome();
  },
);
</script>

<template>
  <div class="column">
    <div v-show="!shell.replay && !shell.sitting" class="column">
      <SittingList v-if="shell.historyView === 'sittings'" :version />
      <AllRounds v-else :version />
    </div>
    <ReviewView
      v-if="shell.sitting"
      v-show="!shell.replay"
      :id="shell.sitting"
      :key="shell.sitting"
      :version
      @close="shell.sitting = null"
    />
    <ReplayView v-if="shell.replay" :start="shell.replay" v-bind="list" @close="shell.replay = null" />
  </div>
</template>
