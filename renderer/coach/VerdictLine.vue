<script setup lang="ts">
import { isMistake, type Verdict } from '@shared/advice';
import { bestAction } from '@shared/chart';
import { ACTION_NAMES } from '@shared/round';
import { computed } from 'vue';
import { GRADE_WORDS } from './chart-words';
import { credits } from '../words/format';

const { verdict } = defineProps<{ verdict: Verdict }>();

const text = computed(() => {
  const { action, values, grade, cost } = verdict;
  const [chosen, best] = [ACTION_NAMES[action], ACTION_NAMES[bestAction(values)]];
  if (chosen === best) return `${chosen} is the best choice, and costs nothing.`;
  if (grade === 'correct') return `${chosen} is as good as ${best}, to within a thousandth of the bet.`;
  const price = cost < 0.5 ? 'under a hundredth' : credits(cost);
  if (grade === 'by-the-chart')
    return `${chosen} follows the chart; with these cards showing, ${best} was better by ${price}.`;
  return `${chosen} costs ${price} on average; ${best} was best.`;
});
</script>

<template>
  <span class="verdict">
    <b class="grade" :class="isMistake(verdict.grade) ? verdict.grade : 'sound'">{{
      GRADE_WORDS[verdict.grade]
    }}</b>
    {{ text }}
  </span>
</template>

<style scoped>
.verdict {
  margin-right: 0.3em;
}

.grade {
  margin-right: 0.3em;
  padding: 0.1em 0.55em;
  border-radius: 1em;
  background: var(--warning);
  color: var(--ground);
  font-size: var(--small);
}

.sound {
  background: var(--gain);
}

.slip {
  background: var(--accent-bright);
}

.blunder {
  background: var(--loss);
}

@media (forced-colors: active) {
  .grade {
    border: 1px solid;
  }
}
</style>
