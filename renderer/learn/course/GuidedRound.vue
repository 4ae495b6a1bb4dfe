<script setup lang="ts">
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { t } from '../../words/language';
import { useLessonRound } from './lesson-round';
import TeachingFelt from '../../questions/TeachingFelt.vue';
import type { Guided } from './lessons/steps';

const { rules, step } = defineProps<{ rules: Rules; step: Guided }>();
const emit = defineEmits<{ next: [] }>();

const { view, busy } = useLessonRound(
  () => step.actions && { rules, stack: step.stack, seed: 0, actions: step.actions },
);
const blocked = (action: Action): string | null => (action === step.press ? null : t('first.notYet'));
</script>

<template>
  <TeachingFelt
    roomy
    :rules
    :view
    :blocked
    :busy
    :done="!step.press && !busy"
    @choose="emit('next')"
    @next="emit('next')"
  >
    <p>{{ busy ? '' : step.line }}</p>
  </TeachingFelt>
</template>

<style scoped>
p {
  font-size: 1.2rem;
}
</style>
