<script setup lang="ts">
import type { Card } from '@shared/game/cards';
import type { CardView, RoundView } from '@shared/game/round';
import { activeHand } from '../../felt/words';
import { t } from '../../words/language';
import SmallCards from '../parts/SmallCards.vue';

/** The hand whose turn it is, against the dealer's. */
defineProps<{ view: RoundView }>();

const faceUp = (cards: CardView[] = []): Card[] => cards.flatMap(({ card }) => card ?? []);
</script>

<template>
  <span class="match">
    <SmallCards :cards="faceUp(activeHand(view)?.cards)" />
    <span class="quiet small">{{ t('history.versus') }}</span>
    <SmallCards :cards="faceUp(view.dealer.cards)" />
  </span>
</template>

<style scoped>
.match {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3rem 0.6rem;
  min-width: 0;
}
</style>
