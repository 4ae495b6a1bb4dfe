<script setup lang="ts">
import type { Rules } from '@shared/game/rules';
import { useConsulting } from '../../state/consulting';
import { useLearn } from '../../state/learn';
import { focusHome } from '../../ui/focus';
import CourseHome from './CourseHome.vue';
import FirstRound from './FirstRound.vue';
import LessonView from './LessonView.vue';

defineProps<{ rules: Rules }>();
const learn = useLearn();
// Its rules of thumb are a chart in words.
useConsulting();
</script>

<template>
  <CourseHome v-if="!learn.lesson" :rules @vue:mounted="focusHome" />
  <FirstRound v-else-if="learn.lesson === 'first-round'" :rules @vue:mounted="focusHome" />
  <LessonView v-else :key="learn.lesson" :rules :lesson="learn.lesson" />
</template>
