<script setup lang="ts">
import { Star } from '@lucide/vue';
import { t } from '../../words/language';

defineProps<{ starred: boolean }>();
</script>

<template>
  <button
    class="star button icon plain"
    :aria-label="t('history.star')"
    :title="t('history.star')"
    :aria-pressed="starred"
  >
    <Star />
  </button>
</template>

<style scoped>
.star.button[aria-pressed='true'] {
  border-color: transparent;
  background: none;
  color: var(--accent);
}

[aria-pressed='true'] svg {
  fill: currentColor;
}

@media (forced-colors: active) {
  .star.button[aria-pressed='true'] {
    color: Highlight;
  }
}
</style>
