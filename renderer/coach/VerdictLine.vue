<script setup lang="ts">
import { isMistake, type Verdict } from '@shared/advice';
import { bestAction } from '@shared/chart';
import { computed } from 'vue';
import { t } from '../words/language';
import { credits } from '../words/format';

const { verdict } = defineProps<{ verdict: Verdict }>();

const text = computed(() => {
  const { action, values, grade, cost } = verdict;
  const [chosen, best] = [action, bestAction(values)].map((each) => t(`action.${each}`));
  if (action === bestAction(values)) return t('verdict.best', { chosen });
  if (grade === 'correct') return t('verdict.asGood', { chosen, best });
  const price = { tiny: String(cost < 0.5), cost: credits(cost) };
  return t(grade === 'by-the-chart' ? 'verdict.byTheChart' : 'verdict.costs', { chosen, best, ...price });
});
</script>

<template>
  <span class="verdict">
    <b class="grade" :class="isMistake(verdict.grade) ? verdict.grade : 'sound'">{{
      t(`grade.${verdict.grade}`)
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
