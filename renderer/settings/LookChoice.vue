<script setup lang="ts" generic="Value">
import { useId } from 'vue';

/** A choice among pictures. The slot draws each one. */
defineProps<{ label: string; options: (readonly [Value, string])[] }>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset class="row">
    <legend class="unseen">{{ label }}</legend>
    <label v-for="[value, text] in options" :key="text" class="small" :class="{ chosen: value === chosen }">
      <input type="radio" class="covering" :name :checked="value === chosen" @change="chosen = value" />
      <span class="preview" aria-hidden="true"><slot :value /></span>
      {{ text }}
    </label>
  </fieldset>
</template>

<style scoped>
label {
  position: relative;
  display: grid;
  justify-items: center;
  gap: 0.25rem;
  min-width: 6.6rem;
  padding: 0.35rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  color: var(--text-quiet);
}

.chosen {
  border-color: var(--accent);
  background: var(--raised-hover);
  color: var(--accent-bright);
}

.preview {
  display: flex;
  justify-content: center;
  width: 100%;
  height: 4.2rem;
  pointer-events: none;
}

@media (forced-colors: active) {
  .chosen {
    border: 3px solid Highlight;
  }
}
</style>
