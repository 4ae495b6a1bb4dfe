<script setup lang="ts">
import type { CSSProperties } from 'vue';
import type { PlacedStack } from './chips';
import ChipStack from './ChipStack.vue';
import type { PlacedCard } from './fan';
import type { Look } from './look';
import { moved } from './placing';
import PlayingCard from './PlayingCard.vue';
import { CARD, centreOf, type Stage } from './stage';

/** Everything that moves. A piece is told where it is, comes from and goes to; CSS does the rest. */
const { stage } = defineProps<{
  stage: Stage;
  cards: (PlacedCard & { mood: Record<string, boolean> })[];
  stacks: PlacedStack[];
  animated: boolean;
  look: Look;
}>();

/** Under this height in pixels, a card has large indices. */
const SMALL_CARD = 124;
/** The radius of the ring that a stack fills at its own size. */
const STACK_RADIUS = 28;

function cardStyle(card: PlacedCard): CSSProperties {
  const size = stage.tray.height / 125;
  return {
    '--at': `${moved(card)} rotate(${card.angle}deg) scale(${card.scale})`,
    '--from': `${moved(centreOf({ ...stage.shoe, width: 0.6 * stage.shoe.width }))} rotate(-12deg) scale(${size})`,
    '--to': `${moved(centreOf(stage.tray))} rotate(0deg) scale(${size})`,
    zIndex: 2 + card.layer,
  };
}

function stackStyle(stack: PlacedStack): CSSProperties {
  const size = `scale(${stack.radius / STACK_RADIUS})`;
  return {
    '--at': `${moved(stack)} ${size}`,
    '--from': `${moved(stack.from)} ${size}`,
    '--to': `${moved(stack.to)} ${size}`,
  };
}
</script>

<template>
  <TransitionGroup name="piece" :css="animated">
    <PlayingCard
      v-for="card in cards"
      :key="card.id"
      class="piece card-piece"
      :class="card.mood"
      :card="card.card"
      :look
      :small="card.scale * CARD.height * stage.scale < SMALL_CARD"
      :style="cardStyle(card)"
    />
    <ChipStack
      v-for="stack in stacks"
      :key="stack.key"
      class="piece stack-piece"
      :class="{ taken: stack.taken }"
      :amount="stack.amount"
      :style="stackStyle(stack)"
    />
  </TransitionGroup>
</template>

<style scoped src="./pieces.css"></style>
