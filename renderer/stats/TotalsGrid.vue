<script setup lang="ts">
import type { Statistics } from '@shared/statistics';
import { computed } from 'vue';
import { counted, credits, finePercent, number, percent, signedCredits } from '../words/format';

const { totals } = defineProps<{ totals: Statistics['totals'] }>();

const tiles = computed(() => {
  const ofHands = (count: number): string[] => [number(count), `${percent(count / totals.hands)} of hands`];
  const accuracy = (correct: number, decisions: number): string[] => [
    decisions > 0 ? finePercent(correct / decisions) : '–',
    `of ${counted(decisions, 'decision')}`,
  ];
  return {
    Rounds: [number(totals.rounds)],
    Hands: [number(totals.hands)],
    Staked: [credits(totals.staked)],
    'Biggest win': [signedCredits(totals.biggestWin), 'in one round'],
    'Biggest loss': [signedCredits(totals.biggestLoss), 'in one round'],
    Accuracy: accuracy(totals.correct, totals.decisions),
    Wins: ofHands(totals.wins),
    Pushes: ofHands(totals.pushes),
    Losses: ofHands(totals.losses),
    Blackjacks: [...ofHands(totals.blackjacks), 'ties included'],
    Busts: ofHands(totals.busts),
    'With advice': accuracy(totals.advisedCorrect, totals.advised),
  };
});
</script>

<template>
  <dl class="panel">
    <div v-for="([value, ...notes], name) in tiles" :key="name">
      <dt class="caps">{{ name }}</dt>
      <dd class="value">{{ value }}</dd>
      <dd v-for="note in notes" :key="note" class="quiet small">{{ note }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  gap: 1rem;
}

.value {
  font-size: 1.3rem;
  font-weight: 700;
}
</style>
