<script setup lang="ts">
import type { Statistics } from '@shared/player/statistics';
import { computed } from 'vue';
import { signedCredits, toneOf } from '../words/format';
import { t } from '../words/language';
import { luckInWords } from './luck';

const { statistics } = defineProps<{ statistics: Statistics }>();

const parts = computed(() => {
  const { split, totals } = statistics;
  const terms = [
    ['edge', split.edge],
    ['counting', split.counting],
    ['mistakes', -split.mistakes],
    ['luck', split.luck],
    ['net', totals.net],
  ] as const;
  // Only a shoe that lasts can be counted.
  return terms
    .filter(([term, amount]) => term !== 'counting' || amount !== 0)
    .map(([term, amount]) => ({
      sign: term === 'edge' ? '' : term === 'net' ? '=' : '+',
      name: t(`split.${term}`),
      amount,
      text: t(`split.${term}.text`),
    }));
});

const verdict = computed(() => {
  const { luckScore, totals } = statistics;
  if (totals.graded < totals.rounds) {
    return t('luck.grading', { count: totals.rounds - totals.graded });
  }
  return luckScore === null ? t('luck.tooEarly') : luckInWords(luckScore);
});
</script>

<template>
  <section class="panel stack">
    <h2>{{ t('split.title') }}</h2>
    <dl>
      <div v-for="{ sign, name, amount, text } in parts" :key="name" :data-sign="sign">
        <dt class="caps">{{ name }}</dt>
        <dd class="amount" :class="toneOf(amount)">{{ signedCredits(amount) }}</dd>
        <dd class="quiet small">{{ text }}</dd>
      </div>
    </dl>
    <p v-if="statistics.totals.edgesDue > 0" class="quiet small">
      {{ t('split.edgesDue', { count: statistics.totals.edgesDue }) }}
    </p>
    <p class="verdict">
      <b>{{ t('luck.question') }}</b> {{ verdict }}
    </p>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(3, auto);
  gap: 0 2.6rem;
}

/* The amounts stay in line when a name takes two. */
dl > div {
  position: relative;
  display: grid;
  grid-row: span 3;
  grid-template-rows: subgrid;
}

dl > div::before {
  position: absolute;
  grid-row: 2;
  top: 0.15rem;
  left: -1.8rem;
  color: var(--text-quiet);
  font-size: 1.4rem;
  content: attr(data-sign);
}

.amount {
  font-size: min(1.65rem, 2.6vw);
  font-weight: 700;
  white-space: nowrap;
}

dd.quiet {
  font-variant-numeric: normal;
}

.verdict {
  padding-top: 0.8rem;
  border-top: 1px solid var(--line);
}
</style>
