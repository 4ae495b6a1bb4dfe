<script setup lang="ts">
import { type Language, LANGUAGE_NAMES } from '@shared/messages/languages';
import { t, wording } from '../words/language';

defineProps<{ languages: Language[] }>();
const emit = defineEmits<{ choose: [language: Language] }>();
</script>

<template>
  <div class="languages" role="group" :aria-label="t('settings.language')">
    <button
      v-for="language in languages"
      :key="language"
      class="button plain"
      :lang="language"
      :aria-pressed="language === wording.language"
      @click="emit('choose', language)"
    >
      {{ LANGUAGE_NAMES[language] }}
    </button>
  </div>
</template>

<style scoped>
/* Above the button that takes every other touch of the demonstration. */
.languages {
  position: relative;
  z-index: 101;
  display: flex;
  flex: none;
}

.button {
  flex: auto;
  padding-inline: 0.8em;
  font-size: 1.1rem;
}

.button[aria-pressed='false'] {
  color: var(--text);
}

@media (width < 1000px) {
  .button {
    padding-inline: 0.35em;
    font-size: 1rem;
  }
}
</style>
