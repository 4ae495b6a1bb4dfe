<script setup lang="ts">
import type { Rules } from '@shared/rules';
import { useLearn } from '../../state/learn';
import { focusHome } from '../../ui/focus';
import CourseHome from './CourseHome.vue';
import FirstRound from './FirstRound.vue';
import LessonView from './LessonView.vue';

defineProps<{ rules: Rules }>();
const learn = useLearn();
</script>

<template>
  <CourseHome v-if="!learn.lesson" :rules @vue:mounted="focusHome" />
  <FirstRound v-else-if="learn.lesson === 'first-round'" :rules @vue:mounted="focusHome" />
  <LessonView v-else :key="learn.lesson" :rules :lesson="learn.lesson" />
</template>
