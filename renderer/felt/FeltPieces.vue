<script setup lang="ts">
import type { CSSProperties } from 'vue';
import type { PlacedStack } from './chips';
import ChipStack from './ChipStack.vue';
import type { PlacedCard } from './layout';
import PlayingCard from './PlayingCard.vue';
import type { Point, Stage } from './stage';

/** Everything that moves. A piece is told where it is, comes from and goes to; CSS does the rest. */
const { stage } = defineProps<{
  stage: Stage;
  cards: PlacedCard[];
  stacks: PlacedStack[];
  animated: boolean;
  fourColour: boolean;
}>();

const at = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

const cardStyle = (card: PlacedCard): CSSProperties => ({
  '--at': `${at(card)} rotate(${card.crosswise ? 90 : 0}deg) scale(${card.scale})`,
  '--from': `${at(stage.deck)} rotate(14deg) scale(0.9)`,
  '--to': `${at({ x: -60, y: stage.dealerTop })} rotate(-30deg) scale(0.9)`,
  zIndex: 2 + card.layer,
});

function stackStyle(stack: PlacedStack): CSSProperties {
  const places = {
    here: stack,
    dealer: { x: stage.width / 2, y: stage.dealerTop },
    player: { x: stack.x, y: stage.height + 30 },
  };
  return {
    '--at': at(stack.taken ? places.dealer : stack),
    '--from': at(places[stack.taken ? 'dealer' : stack.from]),
    '--to': at(places[stack.collected ? 'player' : stack.taken ? 'dealer' : 'here']),
  };
}
</script>

<template>
  <TransitionGroup name="piece" :css="animated">
    <PlayingCard
      v-for="card in cards"
      :key="card.id"
      class="piece card-piece"
      :card="card.card"
      :four-colour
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

<style scoped>
.piece {
  position: absolute;
  transform: var(--at);
  transition:
    transform var(--pace) cubic-bezier(0.2, 0.7, 0.3, 1),
    opacity var(--pace) ease-in;
  pointer-events: none;
}

.card-piece {
  margin: -49px -35px;
}

.stack-piece {
  z-index: 20;
  margin: -21px -20px;
  transition-duration: calc(1.8 * var(--pace));
}

.taken {
  opacity: 0;
}

.piece-enter-active {
  --turn: var(--pace);
}

.piece-enter-from {
  transform: var(--from);
}

.piece-leave-to {
  opacity: 0;
  transform: var(--to);
}

/* Pieces know their own places, so Vue's guess at their movement is turned off. */
.piece-move {
  transition: none;
}
</style>
