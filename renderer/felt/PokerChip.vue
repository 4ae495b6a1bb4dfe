<script setup lang="ts">
import { CREDIT, type Hundredths } from '@shared/money';
import { computed } from 'vue';
import { credits } from '../words/format';

/** `turn` is in degrees, so that the edge spots in a stack do not line up. */
const { value, turn = 0 } = defineProps<{ value: Hundredths; turn?: number }>();

const COLOURS: Record<number, [body: string, spots: string]> = {
  1: ['#ece7da', '#2b5fa8'],
  5: ['#b9242f', '#fbf3e4'],
  25: ['#168a4c', '#fbf3e4'],
  100: ['#1b1d22', '#e2bd6b'],
};
const CHANGE = ['#d98ca6', '#fbf3e4'];

const colours = computed(() => COLOURS[value / CREDIT] ?? CHANGE);
const text = computed(() => credits(value).slice(value < CREDIT ? 1 : 0));
</script>

<template>
  <svg viewBox="-20 -20 40 43" aria-hidden="true">
    <g v-for="depth in [3, 0]" :key="depth" :transform="`translate(0 ${depth}) rotate(${turn})`">
      <circle r="19.5" :fill="colours[0]" />
      <circle
        r="16.8"
        fill="none"
        :stroke="colours[1]"
        stroke-width="5.4"
        pathLength="48"
        stroke-dasharray="3 5"
        stroke-dashoffset="5.5"
      />
      <circle r="19.5" :fill="depth ? '#0004' : 'none'" stroke="#0005" stroke-width="0.6" />
    </g>
    <circle r="12.6" fill="none" :stroke="colours[1]" stroke-width="0.7" stroke-dasharray="1.6 1.7" />
    <circle r="11" fill="#fbf7ec" stroke="#0003" stroke-width="0.5" />
    <text y="0.3" :font-size="text.length > 2 ? 9.5 : 12">{{ text }}</text>
  </svg>
</template>

<style scoped>
text {
  fill: #1b1d22;
  font-weight: 700;
  letter-spacing: -0.04em;
  text-anchor: middle;
  dominant-baseline: central;
}
</style>
