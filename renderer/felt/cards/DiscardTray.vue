<script setup lang="ts">
import { DECK_SIZE } from '@shared/game/shoe';
import { useId } from 'vue';
import CardPile from './CardPile.vue';

/** A walnut base with brass posts at its corners, which the pile grows up between. */
defineProps<{ cards: number; size: number; back: string }>();
const id = useId();

const POST = 22;
const CORNERS = [-50, 50].flatMap((y) => [-38, 38].map((x) => ({ x, y })));
</script>

<template>
  <svg viewBox="-48 -74 96 134" overflow="visible" aria-hidden="true">
    <linearGradient :id="`${id}-wood`" x2="1" y2="0.12">
      <stop stop-color="#57280e" />
      <stop offset="0.22" stop-color="#7d421d" />
      <stop offset="0.4" stop-color="#66300f" />
      <stop offset="0.62" stop-color="#85481f" />
      <stop offset="1" stop-color="#57280e" />
    </linearGradient>
    <linearGradient :id="`${id}-brass`">
      <stop stop-color="#7a5c22" />
      <stop offset="0.45" stop-color="#f1d894" />
      <stop offset="1" stop-color="#6d4f1d" />
    </linearGradient>
    <g transform="rotate(5)">
      <rect
        v-for="step in 3"
        :key="step"
        :x="-44 - step"
        y="-48"
        :width="88 + 2 * step"
        :height="110 + 1.8 * step"
        :rx="8 + step"
        fill="#0002"
      />
      <rect x="-44" y="-49" width="88" height="111" rx="8" fill="#261105" />
      <rect x="-44" y="-56" width="88" height="112" rx="8" :fill="`url(#${id}-wood)`" stroke="#94532a" />
      <rect x="-35" y="-48" width="70" height="96" rx="4" fill="#0004" stroke="#c9a457" stroke-width="0.9" />
      <path d="M0-30L20 0L0 30L-20 0z" fill="none" stroke="#c9a457" stroke-width="0.7" />
      <path d="M0-17Q2-2 11 0Q2 2 0 17Q-2 2-11 0Q-2-2 0-17z" fill="#c9a457" />
      <CardPile v-if="cards > 0" :back :height="((size > DECK_SIZE ? POST : 12) * cards) / size" />
      <g v-for="{ x, y } in CORNERS" :key="`${x} ${y}`" :transform="`translate(${x} ${y + 3 - POST})`">
        <rect x="-3" width="6" :height="POST" rx="2.5" :fill="`url(#${id}-brass)`" />
        <ellipse cy="1.5" rx="3" ry="2.4" fill="#fbe7ad" />
      </g>
    </g>
  </svg>
</template>
