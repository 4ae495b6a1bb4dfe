<script setup lang="ts">
import { sum } from '@shared/money';
import { priceOf } from '@shared/payouts';
import { computed } from 'vue';
import { hintFor } from '../coach/sentence';
import { useCoach } from '../state/coach';
import { activeHand, handName, matchUp, resultText } from '../felt/words';
import { credits } from '../words/format';
import { useTable } from '../state/table';
import { t, word } from '../words/language';

const coach = useCoach();
const table = useTable();

/** A refusal or a failure is newer than any warning, which clears them as it comes. */
const alert = computed(() => {
  if (table.remark) return { text: word(table.remark.says), problem: table.remark.problem };
  if (!coach.warning) return null;
  const { action, cost } = coach.warning;
  return {
    text: t('prompt.warning', { action: t(`action.${action}`), cost: credits(cost) }),
    problem: true,
  };
});

/** A hint or an invitation makes room for a problem. The question and the result never do. */
const prompt = computed(() => {
  const { view, turn } = table;
  const hand = activeHand(view);
  if (view && turn && hand) {
    if (coach.advice && !alert.value) return hintFor(coach.advice, view);
    if (turn.kind === 'insurance')
      return t('prompt.insure', { box: turn.box, price: credits(priceOf('insure', turn.bet)) });
    return alert.value ? '' : t('narration.turn', { hand: handName(view, hand), matchUp: matchUp(view) });
  }
  if (view && view.net !== null) return resultText(view);
  if (table.inRound || table.broke || alert.value?.problem) return '';
  return t(sum(table.bets) > 0 ? 'prompt.deal' : 'prompt.bet');
});
</script>

<template>
  <div class="status">
    <p :aria-live="coach.advice && !alert ? 'polite' : 'off'">{{ prompt }}</p>
    <p role="alert" :class="{ problem: alert?.problem }">{{ alert?.text }}</p>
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
}

p:not(:empty) {
  margin-right: 0.3em;
}

.problem {
  color: var(--warning);
}

@media (width < 1000px) and (orientation: landscape) {
  .status {
    font-size: 0.92rem;
    line-height: 1.05;
  }
}
</style>
