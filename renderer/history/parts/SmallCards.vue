<script setup lang="ts">
import { type Card, rankOf, suitOf } from '@shared/game/cards';
import { sayCard } from '@shared/game/phrases';
import { useSettings } from '../../state/settings';
import { word } from '../../words/language';

defineProps<{ cards: Card[] }>();
const settings = useSettings();

// The selector after each symbol asks for the text form, not the emoji.
const SYMBOLS = { c: '♣\uFE0E', d: '♦\uFE0E', h: '♥\uFE0E', s: '♠\uFE0E' };
</script>

<template>
  <span class="cards" :class="{ four: settings.values.fourColour }">
    <span
      v-for="(card, index) in cards"
      :key="index"
      :class="suitOf(card)"
      role="img"
      :aria-label="word(sayCard(card))"
    >
      {{ rankOf(card).replace('T', '10') }}<br />{{ SYMBOLS[suitOf(card)] }}
    </span>
  </span>
</template>

<style scoped>
.cards {
  display: inline-flex;
  flex: none;
  flex-wrap: wrap;
  max-width: 100%;
  gap: 2px;
}

.cards > span {
  width: 1.63em;
  padding: 0.17em 0 0.12em;
  border-radius: 0.2rem;
  background: var(--card-paper);
  color: #15191a;
  font-size: var(--card-size, var(--small));
  font-weight: 700;
  letter-spacing: -0.06em;
  line-height: 1;
  text-align: center;
}

.cards .h,
.cards .d {
  color: #c8102e;
}

.four .d {
  color: #1446c8;
}

.four .c {
  color: #0a7030;
}

/* They are pictures, and their colours are the suits'. */
@media (forced-colors: active) {
  .cards > span {
    box-shadow: inset 0 0 0 1px CanvasText;
    forced-color-adjust: none;
  }
}
</style>
