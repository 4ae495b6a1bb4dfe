<script setup lang="ts">
import { RULE_NAMES, type Rules } from '@shared/game/rules';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import { optionChoices, optionLabel } from '../../words/rules';

const rules = defineModel<Rules>({ required: true });
</script>

<template>
  <div class="editor">
    <ChoiceGroup
      v-for="name in RULE_NAMES"
      :key="name"
      :label="optionLabel(name)"
      :options="optionChoices(name)"
      :model-value="rules[name]"
      @update:model-value="rules = { ...rules, [name]: $event }"
    />
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(22rem, 1fr));
  gap: 0.5rem 1rem;
  font-size: var(--small);
}
</style>
