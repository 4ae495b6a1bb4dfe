<script setup lang="ts">
import type { Advice } from '@shared/advice';
import { bestAction } from '@shared/chart';
import { type Action, ACTION_NAMES, type RoundView, type TableView } from '@shared/round';
import { onMounted, onUnmounted, shallowRef } from 'vue';
import { call } from '../bridge';
import { reasonFor } from '../coach/sentence';
import FeltTable from '../felt/FeltTable.vue';
import { usePlayback } from '../felt/playback';
import { matchUp } from '../felt/words';
import { credits } from '../format';
import { PACES, useSettings } from '../settings/store';
import { rulesText } from '../table/rules-text';

const { table, volume } = defineProps<{ table: TableView; venue: string; volume: number }>();

/** Long enough to read each caption from across a room. */
const PAUSES_MS = { advice: 4200, result: 4500, retry: 2000 };

const MEANINGS: Record<Action, string> = {
  hit: 'take a card',
  stand: 'keep this hand',
  double: 'twice the bet, one card',
  split: 'play two hands',
  surrender: 'lose only half',
  insure: 'a side bet on blackjack',
  decline: 'it is a poor bet',
};

const settings = useSettings();
const pace = (): number => (settings.reducedMotion ? 0 : PACES.relaxed);
const playback = usePlayback(pace, () => volume);
const { view } = playback;
const lessons = rulesText(table.rules)
  .slice(0, 2)
  .flatMap(([, lines]) => lines);
const caption = shallowRef({ headline: 'Get closer to 21 than the dealer', detail: lessons[0] });
let rounds = 0;
let running = true;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function explain(advice: Advice, at: RoundView): typeof caption.value {
  const best = bestAction(advice.values);
  const situation = at.turn?.kind === 'insurance' ? 'The dealer shows an ace' : matchUp(at);
  return {
    headline: `${situation}.\n${ACTION_NAMES[best]}: ${MEANINGS[best]}`,
    detail: reasonFor(advice, at),
  };
}

function sumUp({ net, hands }: RoundView): typeof caption.value {
  const headline = net
    ? `The player ${net > 0 ? 'wins' : 'loses'} ${credits(Math.abs(net))}`
    : 'The player breaks even';
  return {
    headline,
    detail: `${[...new Set(hands.map(({ result }) => result?.reason))].slice(0, 2).join('. ')}.`,
  };
}

async function playOneMove(): Promise<void> {
  const step = await call('kiosk.demonstrate');
  if (!step.ok) return pause(PAUSES_MS.retry);
  const { advice, frames } = step.value;
  if (!advice) caption.value = { headline: 'A new round', detail: lessons[rounds++ % lessons.length] };
  else if (view.value?.turn) {
    caption.value = explain(advice, view.value);
    await pause(PAUSES_MS.advice);
  }
  if (running) await playback.play(frames);
  if (view.value?.net === null || !view.value) return;
  caption.value = sumUp(view.value);
  await pause(PAUSES_MS.result);
}

playback.show(table.round);
onMounted(async () => {
  while (running) await playOneMove();
});
onUnmounted(() => (running = false));
</script>

<template>
  <div class="column">
    <FeltTable :rules="table.rules" :view :pace="pace()" :venue />
    <div class="caption bar" role="note" aria-label="Caption">
      <p class="headline" v-text="caption.headline" />
      <p class="detail quiet">{{ caption.detail }}</p>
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
</style>
