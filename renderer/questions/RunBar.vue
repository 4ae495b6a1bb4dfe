<script setup lang="ts">
import { X } from '@lucide/vue';
import { t } from '../words/language';

defineProps<{ title: string; progress?: { at: number; of: number } }>();
const emit = defineEmits<{ end: [] }>();
</script>

<template>
  <header class="bar small">
    <h2 class="badge caps">{{ title }}</h2>
    <p v-if="progress" class="figures">{{ t('drills.progress', progress) }}</p>
    <progress v-if="progress" :value="progress.at - 1" :max="progress.of" aria-hidden="true" />
    <span class="push-right" />
    <slot />
    <button class="button" @click="emit('end')"><X /> {{ t('drills.end') }}</button>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 0.7rem;
  padding-block: 0.3rem;
  white-space: nowrap;
}

progress {
  flex: 0 1 12rem;
  min-width: 0;
}
</style>
