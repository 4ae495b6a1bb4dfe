<script setup lang="ts">
import type { Rules } from '@shared/game/rules';
import { t } from '../../words/language';
import { exactTableName } from '../../words/tables';

defineProps<{ title: string; rules: Rules; stage: string; step: number; steps: number }>();
</script>

<template>
  <header class="bar small">
    <h2>
      {{ title }} <span class="quiet">{{ exactTableName(rules) }}</span>
    </h2>
    <span class="push-right"><slot /></span>
    <span class="caps">{{ stage }}</span>
    <progress :value="step" :max="steps" :aria-label="t('course.progress')" />
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 0.8rem;
  border-bottom: 1px solid var(--line);
}

h2 {
  overflow: hidden;
  font-size: 1rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}

h2 span {
  margin-left: 0.5rem;
  font-weight: 400;
}

span {
  white-space: nowrap;
}

progress {
  flex: none;
  width: min(12rem, 15%);
}
</style>
