<script setup lang="ts">
import type { GraphPoint } from '@shared/player/sittings';
import { computed, useId } from 'vue';
import { frameOf } from './curve';

/** The net over a sitting: green while ahead, and red while behind. It fills whatever box it is given. */
const { points } = defineProps<{ points: GraphPoint[] }>();
const id = useId();

const frame = computed(() => frameOf(points));
const zero = computed(() => frame.value.y(0));
const line = computed(() =>
  points.map(({ round, net }) => `${frame.value.x(round)},${frame.value.y(net)}`).join(' '),
);
</script>

<template>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <linearGradient :id gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="-1" y2="101">
      <stop class="gain" :offset="(zero + 1) / 102" />
      <stop class="loss" :offset="(zero + 1) / 102" />
    </linearGradient>
    <line x2="100" :y1="zero" :y2="zero" />
    <polygon :points="`0,${zero} ${line} 100,${zero}`" :fill="`url(#${id})`" />
    <polyline :points="line" :stroke="`url(#${id})`" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  overflow: visible;
}

stop {
  stop-color: currentColor;
}

line,
polyline {
  vector-effect: non-scaling-stroke;
}

line {
  stroke: var(--line-strong);
  stroke-dasharray: 3 4;
}

polygon {
  opacity: 0.13;
}

polyline {
  fill: none;
  stroke-linejoin: round;
  stroke-width: 1.75;
}

@media (forced-colors: active) {
  stop {
    stop-color: CanvasText;
  }

  line {
    stroke: CanvasText;
  }
}
</style>
