<script setup lang="ts">
import { sum } from '@shared/money';
import { ACTION_NAMES } from '@shared/round';
import { computed } from 'vue';
import { hintFor } from '../coach/sentence';
import { useCoach } from '../coach/store';
import { activeHand, handName, matchUp, resultText } from '../felt/words';
import { credits } from '../format';
import { useTable } from './store';

const coach = useCoach();
const table = useTable();

const prompt = computed(() => {
  const { view, turn } = table;
  const hand = activeHand(view);
  if (view && turn && hand) {
    if (coach.advice) return hintFor(coach.advice, view);
    return turn.kind === 'insurance'
      ? `Box ${turn.box}: insure against a blackjack for ${credits(turn.bet / 2)}?`
      : `${handName(view, hand)}: ${matchUp(view)}.`;
  }
  if (view && view.net !== null) return resultText(view);
  if (table.inRound || table.broke) return '';
  return sum(table.bets) > 0
    ? 'Press Deal when your bets are ready.'
    : 'Pick a chip, then press a box to bet.';
});
</script>

<template>
  <div class="status">
    <p v-if="!table.message?.problem && !coach.warning" :aria-live="coach.advice ? 'polite' : 'off'">
      {{ prompt }}
    </p>
    <p role="alert" :class="{ problem: table.message?.problem || coach.warning }">
      <template v-if="coach.warning">
        {{ ACTION_NAMES[coach.warning.action] }} costs {{ credits(coach.warning.cost) }} on average against
        the best choice. Press it again if you mean it.
      </template>
      <template v-else>{{ table.message?.text }}</template>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.status {
  flex: 1;
  min-width: 0;
  font-size: 0.96rem;
  line-height: 1.2;
}

p {
  display: inline;
  margin-right: 0.3em;
}

.problem {
  color: var(--warning);
}
</style>
