<script setup lang="ts">
import type { Projection, Plan } from '@shared/ipc/forecast';
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { credits, number } from '../../words/format';
import { t } from '../../words/language';

const { fan, plan, range } = defineProps<{
  fan: Projection['fan'];
  plan: Plan;
  range: [number, number];
  label: string;
}>();

const { width, height } = useElementSize(useTemplateRef('holder'));

/** Round numbers that take in the whole range, about five of them. */
const ticks = computed(() => {
  const rough = (range[1] - range[0]) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(range[0] / step);
  return Array.from({ length: Math.ceil(range[1] / step) - first + 1 }, (_, index) => (first + index) * step);
});

/** The room for the labels goes with the text's size, as the height does. */
const em = computed(() => height.value / 16);
const left = computed(
  () => em.value * (0.8 + 0.6 * Math.max(...ticks.value.map((tick) => credits(tick).length))),
);
const x = (round: number): number => left.value + (round / plan.rounds) * (width.value - left.value);

function y(amount: number): number {
  const [low, high] = [ticks.value[0], ticks.value[ticks.value.length - 1]];
  return em.value * (14.2 - (13.4 * (amount - low)) / (high - low));
}

const line = (share: number): string[] =>
  fan.map(({ round, bankrolls }) => `${x(round)},${y(bankrolls[share])}`);
const band = (lower: number, upper: number): string => [...line(upper), ...line(lower).reverse()].join(' ');
</script>

<template>
  <figure>
    <div ref="holder" class="plot">
      <svg v-if="width > 0" :width :height role="img" :aria-label="label">
        <g v-for="tick in ticks" :key="tick">
          <line class="grid" :x1="left" :x2="width" :y1="y(tick)" :y2="y(tick)" />
          <text :x="left - em / 2" :y="y(tick)" text-anchor="end" dominant-baseline="middle">
            {{ credits(tick) }}
          </text>
        </g>
        <polygon class="most" :points="band(0, 4)" />
        <polygon class="half" :points="band(1, 3)" />
        <line class="start" :x1="left" :x2="width" :y1="y(plan.bankroll)" :y2="y(plan.bankroll)" />
        <polyline class="middle" :points="line(2).join(' ')" />
        <text :x="left" :y="15.6 * em">{{ number(0) }}</text>
        <text :x="width" :y="15.6 * em" text-anchor="end">
          {{ t('count.rounds', { count: plan.rounds }) }}
        </text>
      </svg>
    </div>
    <figcaption class="row quiet">
      <span v-for="part in ['middle', 'half', 'most', 'start'] as const" :key="part">
        <svg viewBox="0 0 20 10" aria-hidden="true">
          <rect v-if="part === 'half' || part === 'most'" :class="part" width="20" height="10" />
          <line v-else :class="part" x2="20" y1="5" y2="5" />
        </svg>
        {{ t(`cost.fan.${part}`) }}
      </span>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  font-size: var(--tiny);
}

.plot {
  height: 13rem;
  contain: strict;
}

text {
  fill: var(--text-quiet);
}

.grid {
  stroke: var(--line);
}

.most {
  fill: var(--accent);
  fill-opacity: 0.18;
}

.half {
  fill: var(--accent);
  fill-opacity: 0.4;
}

.middle {
  fill: none;
  stroke: var(--accent-bright);
  stroke-width: 2.5;
}

.start {
  stroke: var(--text-quiet);
  stroke-dasharray: 5 4;
}

figcaption {
  gap: 0 0.9rem;
}

figcaption svg {
  width: 1.3rem;
}

@media (forced-colors: active) {
  figure {
    --text-quiet: CanvasText;
    --line: GrayText;
    --accent: Highlight;
    --accent-bright: CanvasText;
  }
}
</style>
