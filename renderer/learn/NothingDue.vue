<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core';
import { onActivated, onDeactivated } from 'vue';
import EmptyState from '../ui/EmptyState.vue';
import { dateAndTime } from '../words/format';
import { t } from '../words/language';

/** A timer stands still while the computer sleeps, so it is never trusted for longer than this. */
const LONGEST_WAIT_MS = 60_000;

/** `until` is when the next hand comes back, or null when all have retired. */
const { until } = defineProps<{ until: number | null; narrowed: boolean }>();
const emit = defineEmits<{ due: []; more: []; widen: [] }>();

const wait = (): number => Math.min((until ?? Infinity) - Date.now(), LONGEST_WAIT_MS);
const { start, stop } = useTimeoutFn(() => (wait() > 0 ? start() : emit('due')), wait);
onDeactivated(stop);
onActivated(start);
</script>

<template>
  <!-- The focus rests on no button, so that one Space too many chooses nothing. -->
  <div class="page" tabindex="-1" role="status" data-home>
    <EmptyState
      :title="until === null ? t('learn.allLearnt') : t('learn.nothingDue')"
      :text="
        until === null ? t('learn.allLearnt.text') : t('learn.nothingDue.text', { when: dateAndTime(until) })
      "
    >
      <button v-if="narrowed" class="button primary" @click="emit('widen')">
        {{ t('learn.everything') }}
      </button>
      <button class="button" @click="emit('more')">{{ t('learn.oneMore') }}</button>
    </EmptyState>
  </div>
</template>

<style scoped>
.page {
  outline: none;
}
</style>
