<script setup lang="ts">
import { DECK_SIZE } from '@shared/shoe';
import CardPile from './CardPile.vue';

/** Clear walls on three sides of a base, seen from a little in front. */
defineProps<{ cards: number; size: number; back: string }>();

const WALL = 26;
</script>

<template>
  <svg viewBox="-48 -78 96 134" aria-hidden="true">
    <rect x="-42" y="-50" width="84" height="108" rx="7" fill="#0003" />
    <rect
      x="-40"
      y="-52"
      width="80"
      height="104"
      rx="5"
      fill="#0002"
      stroke="#261105"
      stroke-width="5"
      transform="translate(0 2.5)"
    />
    <rect x="-40" y="-52" width="80" height="104" rx="5" fill="none" stroke="#7d421d" stroke-width="5" />
    <rect
      x="-37.3"
      y="-49.3"
      width="74.6"
      height="98.6"
      rx="3"
      fill="none"
      stroke="#c9a457"
      stroke-width="0.9"
    />
    <path d="M0-20Q3-3 14 0Q3 3 0 20Q-3 3-14 0Q-3-3 0-20z" fill="#ecd08a55" />
    <path :d="`M-40-52v${-WALL}h80v${WALL}z`" fill="#ffffff1a" />
    <path :d="`M-28-52l14 ${-WALL}h12l-14 ${WALL}zm17 0l14 ${-WALL}h4l-14 ${WALL}z`" fill="#ffffff1a" />
    <CardPile v-if="cards > 0" :back :height="((size > DECK_SIZE ? WALL : 12) * cards) / size" />
    <path :d="`M-42 44V${-52 - WALL}h4V44zM42 44V${-52 - WALL}h-4V44z`" fill="#ffffff30" />
    <path
      :d="`M-40 ${44 - WALL}V${-52 - WALL}h80V${44 - WALL}`"
      fill="none"
      stroke="#ffffff70"
      stroke-width="1.4"
      stroke-linejoin="round"
    />
  </svg>
</template>

<style scoped>
svg {
  overflow: visible;
}
</style>
