<script setup lang="ts">
import { LEARN_SECTIONS, useLearn } from '../state/learn';
import { t } from '../words/language';

const learn = useLearn();
</script>

<template>
  <div class="sections row small">
    <nav :aria-label="t('course.sections')">
      <button
        v-for="section in LEARN_SECTIONS"
        :key="section"
        :aria-current="section === learn.section ? 'page' : undefined"
        @click="learn.open(section)"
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
