<script setup lang="ts">
import type { Statistics } from '@shared/statistics';
import { computed } from 'vue';
import { signedCredits, toneOf } from '../words/format';
import { t } from '../words/language';
import { luckInWords } from './luck';

const { statistics } = defineProps<{ statistics: Statistics }>();

const parts = computed(() => {
  const { split, totals } = statistics;
  return [
    {
      sign: '',
      name: t('split.edge'),
      amount: split.edge,
      text: t('split.edge.text'),
    },
    {
      sign: '+',
      name: t('split.mistakes'),
      amount: -split.mistakes,
      text: t('split.mistakes.text'),
    },
    {
      sign: '+',
      name: t('split.luck'),
      amount: split.luck,
      text: t('split.luck.text'),
    },
    {
      sign: '=',
      name: t('split.net'),
      amount: totals.net,
      text: t('split.net.text'),
    },
  ];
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
    <p class="verdict">
      <b>{{ t('luck.question') }}</b> {{ verdict }}
    </p>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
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
  font-size: 1.65rem;
  font-weight: 700;
  white-space: nowrap;
}

.verdict {
  padding-top: 0.8rem;
  border-top: 1px solid var(--line);
}
</style>
