<script setup lang="ts">
import type { TableView } from '@shared/round';
import { lasts } from '@shared/shoe';
import { promiseTimeout } from '@vueuse/core';
import { computed, onMounted, onUnmounted, shallowRef } from 'vue';
import { call } from '../bridge';
import FeltTable from '../felt/FeltTable.vue';
import { usePlayback } from '../felt/playback';
import { PACES, useSettings } from '../state/settings';
import { t } from '../words/language';
import { type Caption, explain, lesson, readingTime, shuffling, sumUp } from './captions';

const { table, volume } = defineProps<{ table: TableView; venue: string; volume: number }>();

const RETRY_MS = 2000;

const settings = useSettings();
const pace = (): number => (settings.reducedMotion ? 0 : PACES.relaxed);
const playback = usePlayback(pace, () => volume);
const { view } = playback;
/** Worded as it is drawn, so that it follows the language. */
const wordCaption = shallowRef<(() => Caption) | null>(null);
const caption = computed(() => wordCaption.value?.());
let rounds = 0;
let running = true;

function show(next: () => Caption): Promise<void> {
  wordCaption.value = next;
  return promiseTimeout(readingTime(next()));
}

async function playOneMove(): Promise<void> {
  const step = await call('kiosk.demonstrate');
  if (!step.ok) return promiseTimeout(RETRY_MS);
  const { advice, frames } = step.value;
  const before = view.value;
  if (advice && before?.turn) await show(() => explain(advice, before));
  if (!running) return;
  // Words about the felt end as it moves. A rule is true whatever is dealt.
  wordCaption.value = null;
  const round = advice ? null : rounds++;
  await Promise.all([playback.play(frames), round === null || show(() => lesson(table.rules, round))]);
  const after = view.value;
  if (after && after.net !== null) await show(() => sumUp(after));
  if (after?.shoe.due && lasts(table.rules)) await show(shuffling);
}

playback.show(table.round);
onMounted(async () => {
  while (running) await playOneMove();
});
onUnmounted(() => (running = false));
</script>

<template>
  <div class="column">
    <FeltTable :rules="table.rules" :view :pace="pace()" :look="settings.look" :venue />
    <div class="caption bar" role="note" :aria-label="t('caption.name')">
      <p class="headline" v-text="caption?.headline" />
      <p class="detail quiet">{{ caption?.detail }}</p>
    </div>
  </div>
</template>

<style scoped>
.caption {
  display: grid;
  flex: none;
  align-content: center;
  gap: 0.3rem;
  height: 9rem;
  padding-inline: 2rem;
  line-height: 1.15;
  text-align: center;
  text-wrap: balance;
}

.headline {
  color: var(--accent-bright);
  font-size: 2.6rem;
  font-weight: 700;
}

.detail {
  font-size: 1.7rem;
}

@media (orientation: portrait) {
  .caption {
    height: 17rem;
    white-space: pre-line;
  }
}

@media (width < 1300px) and (orientation: landscape) {
  .headline {
    font-size: 1.8rem;
  }
}

@media (height <= 560px) {
  .caption {
    height: 7rem;
    padding-inline: 0.6rem;
  }

  .headline {
    font-size: 1.5rem;
  }

  .detail {
    font-size: 1.3rem;
  }
}
</style>
