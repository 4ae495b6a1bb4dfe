<script setup lang="ts">
import type { Day } from '@shared/day';

defineProps<{ label: string }>();
const day = defineModel<Day>();

function onChange(event: Event): void {
  const { value, validity } = event.target as HTMLInputElement;
  // While a year is being typed, it passes through 0002, 0020 and 0202.
  if (validity.valid) day.value = value || undefined;
}
</script>

<template>
  <label class="field">
    <span class="caps">{{ label }}</span>
    <input class="input" type="date" min="1900-01-01" max="9999-12-31" :value="day" @change="onChange" />
  </label>
</template>
