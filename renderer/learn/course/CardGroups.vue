<script setup lang="ts">
import PlayingCard from '../../felt/cards/PlayingCard.vue';
import { useSettings } from '../../state/settings';
import type { CardGroup } from './lessons/steps';

defineProps<{ groups: CardGroup[] }>();
const settings = useSettings();
</script>

<template>
  <div class="groups">
    <figure v-for="({ cards, caption }, at) in groups" :key="at">
      <div class="cards">
        <PlayingCard v-for="card in cards" :key="card" :card small :look="settings.look" />
      </div>
      <figcaption v-if="caption">{{ caption }}</figcaption>
    </figure>
  </div>
</template>

<style scoped>
.groups {
  --card: min(7rem, 12.5vh);

  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1rem 1.6rem;
  padding: 1.2rem 1rem;
  border-radius: calc(1.4 * var(--radius));
  background: radial-gradient(var(--felt), var(--felt-shade) 130%) var(--felt);
}

figure {
  display: grid;
  align-content: start;
  justify-items: center;
  gap: 0.5rem;
}

.cards {
  display: flex;
}

.cards .card {
  flex: none;
  width: var(--card);
}

.card + .card {
  margin-left: calc(-0.5 * var(--card));
}

figcaption {
  max-width: 11rem;
  font-weight: 550;
  text-align: center;
}

@media (height <= 640px) {
  .groups {
    gap: 0.6rem 1rem;
    padding: 0.7rem;
  }
}
</style>
