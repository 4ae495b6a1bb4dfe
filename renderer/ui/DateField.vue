<script setup lang="ts">
import type { Day } from '@shared/player/day';
import { ref, useId, useTemplateRef, watchPostEffect } from 'vue';
import { t } from '../words/language';

/** Its model is the date that it shows, and none while it shows half a date or an impossible one. */
defineProps<{ label: string; inline?: boolean }>();
const day = defineModel<Day>();
const input = useTemplateRef('input');
const id = useId();
const invalid = ref(false);

const dayIn = ({ value, validity }: HTMLInputElement): Day | undefined =>
  (validity.valid && value) || undefined;

function read(event: Event): void {
  const field = event.target as HTMLInputElement;
  invalid.value = !field.validity.valid;
  if (dayIn(field) !== day.value) day.value = dayIn(field);
}

// Not bound, which would wipe a year as it passes through 0002, 0020 and 0202.
watchPostEffect(() => {
  if (!input.value || dayIn(input.value) === day.value) return;
  input.value.value = day.value ?? '';
  invalid.value = false;
});
</script>

<template>
  <div class="field" :class="{ inline }">
    <label class="caps" :for="id">{{ label }}</label>
    <!-- Between blank, half typed and impossible, the value stays empty and only the keys tell of a change. -->
    <input
      :id
      ref="input"
      class="input"
      type="date"
      min="1900-01-01"
      max="9999-12-31"
      :aria-invalid="invalid"
      :aria-describedby="invalid ? `${id}-problem` : undefined"
      @input="read"
      @change="read"
      @keyup="read"
      @blur="read"
    />
    <p v-if="invalid" :id="`${id}-problem`" role="status">{{ t('date.invalid') }}</p>
  </div>
</template>

<style scoped>
p {
  color: var(--warning);
  font-size: var(--tiny);
}

.inline {
  position: relative;
}

/* Beside the field, it would push it along the bar in the middle of typing. */
.inline p {
  position: absolute;
  top: calc(100% + 0.3rem);
  left: 0;
  z-index: 2;
  padding: 0.2rem 0.5rem;
  border: 1px solid;
  border-radius: var(--radius);
  background: var(--panel);
  white-space: nowrap;
}
</style>
