<script setup lang="ts">
import { t } from '../../words/language';

defineProps<{ title: string; stage?: string; step: number; steps: number }>();
</script>

<template>
  <header class="bar small">
    <h2>{{ title }}</h2>
    <span class="caps push-right">{{ stage }}</span>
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

span {
  white-space: nowrap;
}

progress {
  flex: none;
  width: min(12rem, 15%);
  height: 0.4rem;
  overflow: hidden;
  border-radius: 1rem;
  appearance: none;
}

::-webkit-progress-bar {
  background: var(--line);
}

::-webkit-progress-value {
  background: var(--accent);
}

@media (forced-colors: active) {
  progress {
    appearance: auto;
  }
}
</style>
