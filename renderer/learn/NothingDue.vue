<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core';
import { dateAndTime } from '../words/format';
import EmptyState from '../ui/EmptyState.vue';

/** A timer stands still while the computer sleeps, so it is never trusted for longer than this. */
const LONGEST_WAIT_MS = 60_000;

/** `until` is when the next hand comes back, or null when all have retired. */
const { until } = defineProps<{ until: number | null; narrowed: boolean }>();
const emit = defineEmits<{ due: []; more: []; widen: [] }>();

const wait = (): number => Math.min((until ?? Infinity) - Date.now(), LONGEST_WAIT_MS);
const { start } = useTimeoutFn(() => (wait() > 0 ? start() : emit('due')), wait);
</script>

<template>
  <!-- The focus rests on no button, so that one Space too many chooses nothing. -->
  <div class="page" tabindex="-1" role="status" data-home>
    <EmptyState
      :title="until === null ? 'All learnt' : 'Nothing is due'"
      :text="
        until === null
          ? 'Every hand here has retired. One that you get wrong at the table comes back.'
          : `The next hand comes back on ${dateAndTime(until)}.`
      "
    >
      <button v-if="narrowed" class="button primary" @click="emit('widen')">Practise everything</button>
      <button class="button" @click="emit('more')">One more anyway</button>
    </EmptyState>
  </div>
</template>

<style scoped>
.page {
  outline: none;
}
</style>
