<script setup lang="ts">
import { isMistake, type Verdict } from '@shared/game/advice';
import { capitalised, t } from '../../words/language';
import { verdictText } from './sentence';

defineProps<{ verdict: Verdict }>();
</script>

<template>
  <span class="verdict">
    <b class="grade" :class="isMistake(verdict.grade) ? verdict.grade : 'sound'">{{
      t(`grade.${verdict.grade}`)
    }}</b>
    {{ capitalised(verdictText(verdict)) }}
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
