<script setup lang="ts">
import { computed } from 'vue';

/** Face-down cards inside an SVG. The lowest is centred on the origin; `cut` is how far up a cut card lies. */
const { height } = defineProps<{ back: string; height: number; cut?: number | null }>();

const edges = computed(() =>
  Array.from({ length: Math.floor(height / 1.3) }, (_, level) => {
    const y = 45 - 1.3 * level;
    return `M-35 ${y}q0 4 4 4h62q4 0 4-4`;
  }).join(''),
);
</script>

<template>
  <g>
    <rect
      v-for="step in 3"
      :key="step"
      :x="-35 - step"
      y="-46"
      :width="70 + 2 * step"
      :height="95 + 1.8 * step"
      :rx="4 + step"
      fill="#0002"
    />
    <rect x="-35" :y="-49 - height" width="70" :height="98 + height" rx="4" fill="#ddd6c4" />
    <path :d="edges" fill="none" stroke="#6b6352" stroke-width="0.35" />
    <path v-if="typeof cut === 'number'" :d="`M-35 ${47 - cut}v4q0 4 4 4h62q4 0 4-4v-4z`" fill="#f2c230" />
    <image :href="back" x="-35" :y="-49 - height" width="70" height="98" />
  </g>
</template>
