<script setup lang="ts">
import type { TableView } from '@shared/round';
import { promiseTimeout } from '@vueuse/core';
import { onMounted, onUnmounted, shallowRef } from 'vue';
import { call } from '../bridge';
import FeltTable from '../felt/FeltTable.vue';
import { usePlayback } from '../felt/playback';
import { PACES, useSettings } from '../state/settings';
import { type Caption, explain, lesson, readingTime, sumUp } from './captions';

const { table, volume } = defineProps<{ table: TableView; venue: string; volume: number }>();

const RETRY_MS = 2000;

const settings = useSettings();
const pace = (): number => (settings.reducedMotion ? 0 : PACES.relaxed);
const playback = usePlayback(pace, () => volume);
const { view } = playback;
const caption = shallowRef<Caption | null>(null);
let rounds = 0;
let running = true;

function say(next: Caption): Promise<void> {
  caption.value = next;
  return promiseTimeout(readingTime(next));
}

async function playOneMove(): Promise<void> {
  const step = await call('kiosk.demonstrate');
  if (!step.ok) return promiseTimeout(RETRY_MS);
  const { advice, frames } = step.value;
  if (advice && view.value?.turn) await say(explain(advice, view.value));
  if (!running) return;
  // Words about the felt end as it moves. A rule is true whatever is dealt.
  caption.value = null;
  await Promise.all([playback.play(frames), advice ? null : say(lesson(table.rules, rounds++))]);
  if (view.value && view.value.net !== null) await say(sumUp(view.value));
}

playback.show(table.round);
onMounted(async () => {
  while (running) await playOneMove();
});
onUnmounted(() => (running = false));
</script>

<template>
  <div class="column">
    <FeltTable :rules="table.rules" :view :pace="pace()" :four-colour="settings.values.fourColour" :venue />
    <div class="caption bar" role="note" aria-label="Caption">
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
