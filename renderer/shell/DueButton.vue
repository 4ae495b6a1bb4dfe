<script setup lang="ts">
import { Repeat2 } from '@lucide/vue';
import { useDueCount } from '../state/due';
import { ADDRESS, usePlaces } from '../state/places';
import { useTable } from '../state/table';
import { t } from '../words/language';

const table = useTable();
const places = usePlaces();
const count = useDueCount();
</script>

<template>
  <button
    v-if="count > 0"
    class="button plain figures"
    :aria-label="t('due.start', { count })"
    :title="t('due.start', { count })"
    @click="places.go(ADDRESS.run({ rules: table.rules, kind: 'due' }))"
  >
    <Repeat2 />
    <span class="words">{{ t('due.count', { count }) }}</span>
    <span class="figure">{{ t('due.figure', { count }) }}</span>
  </button>
</template>

<style scoped>
.button {
  gap: 0.3em;
  padding-inline: 0.5rem;
}

.figure {
  display: none;
}

@media (max-width: 1100px) {
  .words {
    display: none;
  }

  .figure {
    display: inline;
  }
}
</style>
