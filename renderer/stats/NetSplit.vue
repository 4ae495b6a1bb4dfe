<script setup lang="ts">
import type { Statistics } from '@shared/statistics';
import { computed } from 'vue';
import { counted, signedCredits, toneOf } from '../words/format';
import { luckInWords } from './luck';

const { statistics } = defineProps<{ statistics: Statistics }>();

const parts = computed(() => {
  const { split, totals } = statistics;
  return [
    {
      sign: '',
      name: 'The table’s edge',
      amount: split.edge,
      text: 'What best play brings on average from the bets you made, at these tables.',
    },
    {
      sign: '+',
      name: 'Mistakes',
      amount: -split.mistakes,
      text: 'What your mistakes gave away on average, however those hands turned out.',
    },
    {
      sign: '+',
      name: 'Luck',
      amount: split.luck,
      text: 'The rest: how much better or worse than average the cards fell.',
    },
    {
      sign: '=',
      name: 'Net',
      amount: totals.net,
      text: 'What you really won or lost. Buy-ins and resets are no part of it.',
    },
  ];
});

const verdict = computed(() => {
  const { luckScore, totals } = statistics;
  if (totals.graded < totals.rounds) {
    return `Grading has ${counted(totals.rounds - totals.graded, 'round')} to go. Until then, their results count as luck.`;
  }
  return luckScore === null
    ? 'It takes 30 rounds to say how unusual your luck has been.'
    : luckInWords(luckScore);
});
</script>

<template>
  <section class="panel stack">
    <h2>Luck or play?</h2>
    <dl>
      <div v-for="{ sign, name, amount, text } in parts" :key="name" :data-sign="sign">
        <dt class="caps">{{ name }}</dt>
        <dd class="amount" :class="toneOf(amount)">{{ signedCredits(amount) }}</dd>
        <dd class="quiet small">{{ text }}</dd>
      </div>
    </dl>
    <p class="verdict"><b>Is this deck rigged?</b> {{ verdict }}</p>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 2.6rem;
}

dl > div {
  position: relative;
}

dl > div::before {
  position: absolute;
  top: 1.2rem;
  left: -1.8rem;
  color: var(--text-quiet);
  font-size: 1.4rem;
  content: attr(data-sign);
}

.amount {
  font-size: 1.65rem;
  font-weight: 700;
  white-space: nowrap;
}

.verdict {
  padding-top: 0.8rem;
  border-top: 1px solid var(--line);
}
</style>
