<script setup lang="ts">
import type { Card } from '@shared/cards';
import { sayCard } from '@shared/messages/phrases';
import { t, word } from '../words/language';
import back from './card-back.svg';
import { faceUrl } from './faces';

const { card } = defineProps<{ card: Card | null; fourColour: boolean }>();
/** Only such a card turns over where it lies. One that is dealt is given `--turn` by its flight. */
const cameFaceDown = card === null;
</script>

<template>
  <div
    class="card"
    :class="{ up: card, 'came-face-down': cameFaceDown }"
    role="img"
    :aria-label="card ? word(sayCard(card)) : t('felt.faceDown')"
  >
    <img class="back" :src="back" alt="" draggable="false" />
    <div v-if="card" class="face">
      <img :src="faceUrl(card, fourColour)" alt="" draggable="false" />
    </div>
  </div>
</template>

<style scoped>
.card {
  width: 70px;
  height: 98px;
  /* A picture, whose paper is a background. */
  forced-color-adjust: none;
}

.came-face-down {
  --turn: var(--pace);
}

.back,
.face {
  position: absolute;
  width: 100%;
  height: 100%;
  border-radius: 4.5px;
  box-shadow:
    0 0 0 0.5px #0005,
    -1px 1px 3px #0004,
    0 4px 9px #0004;
}

.face {
  overflow: hidden;
  background: var(--card-paper);
  animation: turn-in calc(0.45 * var(--turn, 0s)) ease-out calc(0.5 * var(--turn, 0s)) backwards;
}

/* Slightly oversize, which crops the drawing's black outline. */
.face img {
  display: block;
  width: calc(100% + 1px);
  height: calc(100% + 1px);
  margin: -0.5px;
}

/* The lamp's warmth, falling off across the card. */
.face::after {
  position: absolute;
  inset: 0;
  background: linear-gradient(160deg, #fff3d00f, #5a3c0a1c);
  content: '';
}

.up .back {
  opacity: 0;
  animation: turn-away calc(0.5 * var(--turn, 0s)) ease-in;
}

@keyframes turn-in {
  from {
    transform: scaleX(0);
  }
}

@keyframes turn-away {
  from {
    opacity: 1;
  }

  to {
    opacity: 1;
    transform: scaleX(0);
  }
}
</style>
