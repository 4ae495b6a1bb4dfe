<script setup lang="ts">
import { computed } from 'vue';
import { type Address, usePlaces } from '../../state/places';
import { useShell } from '../../state/shell';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import { t } from '../../words/language';

const shell = useShell();
const places = usePlaces();
const views = computed((): [Address, string][] => [
  ['/history', t('history.view.sittings')],
  ['/history/rounds', t('history.view.rounds')],
]);
</script>

<template>
  <div class="tools row small">
    <ChoiceGroup
      :model-value="places.here"
      :label="t('history.view')"
      hide-label
      :options="views"
      @update:model-value="places.go"
    />
    <slot><span class="push-right" /></slot>
    <button class="button" @click="shell.dialog = 'import'">{{ t('history.importButton') }}</button>
    <button class="button" @click="shell.dialog = 'export'">{{ t('history.exportButton') }}</button>
  </div>
</template>

<style scoped>
.tools {
  padding: 0.6rem 0.9rem;
  border-bottom: 1px solid var(--line);
}

@media (max-height: 560px) {
  .tools {
    gap: 0.3rem 0.5rem;
    padding-block: 0.4rem;
  }
}
</style>
