<script setup lang="ts">
import { computed, useId } from 'vue';
import type { Stage } from '../layout/stage';

const { stage } = defineProps<{ stage: Stage }>();
const id = useId();

/** A cut through the rail, by depth from the felt's edge: its shadow, brass, walnut, brass, leather, the floor. */
const SECTION: [depth: number, colour: string][] = [
  [-16, '#0000'],
  [-5, '#0003'],
  [-0.4, '#0009'],
  [0, '#8a6a2c'],
  [0.9, '#f1d894'],
  [1.8, '#6d4f1d'],
  [2.3, '#3d1c0b'],
  [4.5, '#743a17'],
  [6, '#8d4d22'],
  [7.5, '#6a3213'],
  [10.5, '#42200c'],
  [12, '#1a0b04'],
  [12.8, '#060404'],
  [16, '#241c19'],
  [22, '#463a34'],
  [26, '#55473f'],
  [31, '#382d28'],
  [42, '#1c1614'],
  [56, '#0c0908'],
  [60, '#020202'],
  [84, '#0a0b0b'],
];
const [INNER, OUTER] = [SECTION[0][0], SECTION[SECTION.length - 1][0]];

// One gradient on a stretched circle: far quicker to draw without a GPU than strokes laid on one another.
const radius = computed(() => stage.curve.ry);
const stretch = computed(
  () =>
    `translate(${stage.width / 2} ${stage.railY - radius.value}) scale(${stage.curve.rx / radius.value} 1)`,
);
const half = (depth: number): string => {
  const r = radius.value + depth;
  return `M${-r} 0A${r} ${r} 0 0 0 ${r} 0`;
};
const band = (from: number, to: number): string =>
  `${half(from)}H${radius.value + to}V${radius.value + to}H${-radius.value - to}V0z`;
</script>

<template>
  <svg :width="stage.width" :height="stage.height" aria-hidden="true">
    <radialGradient :id gradientUnits="userSpaceOnUse" cx="0" cy="0" :r="radius + OUTER">
      <stop
        v-for="[depth, colour] in SECTION"
        :key="depth"
        :offset="(radius + depth) / (radius + OUTER)"
        :stop-color="colour"
      />
    </radialGradient>
    <g :transform="stretch">
      <path :d="band(INNER, OUTER)" :fill="`url(#${id})`" />
      <path v-for="depth in [17, 48]" :key="depth" class="stitches" :d="half(depth)" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
}

.stitches {
  fill: none;
  stroke: #b8966a70;
  stroke-dasharray: 1.5 1.1;
  stroke-width: 0.6;
}
</style>
