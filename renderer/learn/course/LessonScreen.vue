<script setup lang="ts">
import { type LessonId, lessonsAt } from '@shared/game/lessons';
import { type Rules, rulesKey } from '@shared/game/rules';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useConsulting } from '../../state/consulting';
import { usePlaces } from '../../state/places';
import FirstRound from './FirstRound.vue';
import LessonView from './LessonView.vue';

/** One lesson is kept at a time, since all are dealt at one table in main. */
const { rules, lesson, visit } = defineProps<{
  rules: Rules;
  lesson: LessonId | 'first-round';
  visit: number;
}>();

const places = usePlaces();
const shown = useTemplateRef<{ ended: boolean }>('shown');
const attempt = ref(0);
// A lesson's hands and answers belong to its table.
const key = computed(() => `${lesson} ${rulesKey(rules)} ${attempt.value}`);
const taughtHere = computed(() => lesson === 'first-round' || lessonsAt(rules).includes(lesson));

// Opened again, a half-done lesson goes on and a finished one starts over.
watch(
  () => visit,
  () => shown.value?.ended && attempt.value++,
);
watch([taughtHere, () => visit], ([taught]) => taught || places.replace('/learn'), { immediate: true });
useConsulting();
</script>

<template>
  <FirstRound v-if="lesson === 'first-round'" :key ref="shown" :rules />
  <LessonView v-else-if="taughtHere" :key ref="shown" :rules :lesson @again="attempt++" />
</template>
