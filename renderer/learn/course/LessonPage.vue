<script setup lang="ts">
import { t } from '../../words/language';
import NextButton from '../../questions/NextButton.vue';

/** A step that is not on the felt: words, a picture beside them, and the way on. */
defineProps<{ title: string; ready: boolean; back?: boolean }>();
const emit = defineEmits<{ back: []; next: [] }>();
</script>

<template>
  <div class="page spread" role="region" tabindex="0" :aria-label="title">
    <div class="words stack" aria-live="polite">
      <h3>{{ title }}</h3>
      <slot />
    </div>
    <slot name="picture" />
  </div>
  <footer class="bar row">
    <button v-if="back" class="button" @click="emit('back')">{{ t('course.previous') }}</button>
    <NextButton :ready @next="emit('next')" />
  </footer>
</template>

<style scoped>
.spread {
  display: grid;
  grid-auto-columns: minmax(0, 1.15fr);
  grid-auto-flow: column;
  grid-template-columns: minmax(0, 1fr);
  align-content: safe center;
  align-items: center;
  gap: 1rem 3%;
  min-height: 0;
  padding-bottom: 0.8rem;
}

.words {
  justify-self: center;
  width: 100%;
  max-width: 38rem;
  font-size: 1.25rem;
}

h3 {
  color: var(--accent-bright);
  font-size: 1.35em;
  line-height: 1.2;
}

footer {
  align-items: stretch;
  justify-content: end;
  padding-inline: max(0.9rem, 50% - 28rem);
}

@media (height <= 560px) {
  .words {
    gap: 0.5rem;
    font-size: 1rem;
  }
}

@media (width < 700px) or (orientation: portrait) {
  .spread {
    grid-auto-flow: row;
  }

  .words {
    max-width: none;
  }
}
</style>
