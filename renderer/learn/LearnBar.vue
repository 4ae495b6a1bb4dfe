<script setup lang="ts">
import { useRoute } from 'vue-router';
import { usePlaces } from '../state/places';
import { t } from '../words/language';

const SECTIONS = {
  course: '/learn',
  drills: '/learn/drills',
  practice: '/learn/practice',
  cost: '/learn/cost',
} as const;

const route = useRoute();
const places = usePlaces();
</script>

<template>
  <nav class="tabs small" :aria-label="t('course.sections')">
    <button
      v-for="(path, section) in SECTIONS"
      :key="section"
      :aria-current="path === route.path ? 'page' : undefined"
      @click="places.go(path)"
    >
      {{ t(`course.section.${section}`) }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  flex: none;
  min-height: 2.2rem;
  padding-inline: 0.9rem;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}
</style>
