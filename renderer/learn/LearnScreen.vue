<script setup lang="ts">
import { type Component, defineAsyncComponent as lazy } from 'vue';
import { type LearnSection, useLearn } from '../state/learn';
import { useTable } from '../state/table';
import { focusHome } from '../ui/focus';
import LearnBar from './LearnBar.vue';

const SECTIONS: Record<LearnSection, Component> = {
  course: lazy(() => import('./course/CourseSection.vue')),
  drills: lazy(() => import('./drills/DrillsSection.vue')),
  practice: lazy(() => import('./PracticeScreen.vue')),
  cost: lazy(() => import('./cost/CostSection.vue')),
};

const learn = useLearn();
const table = useTable();
</script>

<template>
  <div class="column">
    <!-- A lesson has a bar of its own, and a small screen has no room for both. -->
    <LearnBar v-if="learn.section !== 'course' || !learn.lesson" />
    <div class="section">
      <component :is="SECTIONS[learn.section]" :rules="table.rules" @vue:mounted="focusHome" />
    </div>
  </div>
</template>

<style scoped>
.section {
  flex: 1;
  min-height: 0;
}
</style>
