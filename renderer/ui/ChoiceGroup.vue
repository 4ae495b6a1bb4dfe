<script setup lang="ts" generic="Value">
import { useId } from 'vue';

defineProps<{
  label: string;
  options: readonly (readonly [value: Value, text: string, language?: string])[];
  hideLabel?: boolean;
}>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset>
    <legend :class="hideLabel ? 'unseen' : 'caps'">{{ label }}</legend>
    <div class="options">
      <label
        v-for="([value, text, lang], place) in options"
        :key="place"
        :lang
        :class="{ chosen: value === chosen }"
      >
        <input type="radio" class="covering" :name :checked="value === chosen" @change="chosen = value" />
        {{ text }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.options {
  display: flex;
  flex-wrap: wrap;
  min-height: var(--field-height);
  padding: 0.15rem;
  border: 1px solid var(--field-line);
  border-radius: var(--radius);
  background: var(--field);
}

label {
  position: relative;
  display: grid;
  flex: auto;
  place-items: center;
  min-height: var(--touch, calc(var(--field-height) - 0.3rem - 2px));
  padding: 0 0.7rem;
  border-radius: calc(0.75 * var(--radius));
  color: var(--text-quiet);
  white-space: nowrap;
}

.chosen {
  background: var(--raised-hover);
  color: var(--accent-bright);
  box-shadow: inset 0 0 0 1px var(--accent);
}

@media (forced-colors: active) {
  .chosen {
    background: Highlight;
    color: HighlightText;
    box-shadow: none;
    forced-color-adjust: none;
  }

  input {
    outline-color: CanvasText;
  }
}
</style>
