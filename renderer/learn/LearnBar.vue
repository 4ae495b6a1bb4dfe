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
  <div class="sections row small">
    <nav :aria-label="t('course.sections')">
      <button
        v-for="(path, section) in SECTIONS"
        :key="section"
        :aria-current="path === route.path ? 'page' : undefined"
        @click="places.go(path)"
      >
        {{ t(`course.section.${section}`) }}
      </button>
    </nav>
  </div>
</template>

<style scoped>
.sections {
  flex: none;
  padding-inline: 0.9rem;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

nav {
  display: flex;
  flex-wrap: wrap;
}

button {
  min-height: 2.2rem;
  padding-inline: 0.7rem;
  outline-offset: -2px;
  color: var(--text-quiet);
  font-weight: 550;
}

button:hover {
  color: var(--text);
}

button[aria-current] {
  color: var(--accent-bright);
  box-shadow: inset 0 -2px var(--accent);
}

@media (forced-colors: active) {
  button[aria-current] {
    border-bottom: 3px solid Highlight;
  }
}
</style>
