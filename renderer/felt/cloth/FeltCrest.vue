<script setup lang="ts">
import { computed } from 'vue';
import { filling } from '../layout/placing';
import type { Stage } from '../layout/stage';

/** An ornament for whatever room the hands leave bare above `bottom`. */
const { stage, bottom } = defineProps<{ stage: Stage; bottom: number }>();

const LEAST_HEIGHT = 80;

const SUITS = [
  'M0-11C3-5 10-2 10 3a5 5 0 0 1-9 3q0 4 3 6h-8q3-2 3-6a5 5 0 0 1-9-3c0-5 7-8 10-14z',
  'M0 11C-3 5-10 1-10-4a5 5 0 0 1 10-1a5 5 0 0 1 10 1c0 5-7 9-10 15z',
  'M-3-2a5 5 0 1 1 6 0a5 5 0 1 1-2 7q0 5 3 7h-8q3-2 3-7a5 5 0 1 1-2-7z',
  'M0-12Q4-5 9 0Q4 5 0 12Q-4 5-9 0Q-4-5 0-12z',
];
const PLACES = ['0 -17', '17 0', '0 16', '-17 0'];

/** A rosette like a banknote's: waves around a circle, each a little behind the last. */
const ROSETTE = [0, 1, 2, 3]
  .map((wave) => {
    const at = (step: number, radius: number): string => {
      const angle = (Math.PI * (step + wave)) / 24;
      return `${Math.round(10 * radius * Math.cos(angle)) / 10} ${Math.round(10 * radius * Math.sin(angle)) / 10}`;
    };
    const bends = Array.from(
      { length: 24 },
      (_, bend) => `Q${at(2 * bend + 1, bend % 2 ? 33 : 69)} ${at(2 * bend + 2, 51)}`,
    );
    return `M${at(0, 51)}${bends.join('')}`;
  })
  .join('');

const area = computed(() => {
  const top = stage.insuranceY + stage.bandHeight / 2;
  const height = Math.min(0.76 * (bottom - top), 0.3 * stage.width);
  return { x: stage.width / 2 - 1.5 * height, y: (top + bottom - height) / 2, width: 3 * height, height };
});
</script>

<template>
  <svg
    v-if="area.height >= LEAST_HEIGHT"
    viewBox="-195 -65 390 130"
    :style="filling(area)"
    aria-hidden="true"
  >
    <path class="fine" :d="ROSETTE" />
    <circle class="fine" r="39" />
    <circle class="fine" r="63" />
    <path
      v-for="(suit, index) in SUITS"
      :key="index"
      :d="suit"
      :transform="`translate(${PLACES[index]}) scale(.95)`"
    />
    <path
      v-for="side in [-1, 1]"
      :key="side"
      d="M72 0l6-4 6 4-6 4zM90-.8L194 0 90 .8zM78-11.5L150-11 78-10.5zM78 11.5L150 11 78 10.5z"
      :transform="`scale(${side} 1)`"
    />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  fill: #ecd08a66;
}

.fine {
  fill: none;
  stroke: #ecd08a66;
  stroke-width: 0.6;
}
</style>
