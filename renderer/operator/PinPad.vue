<script setup lang="ts">
import { Check, Delete } from '@lucide/vue';
import type { Message } from '@shared/messages/message';
import { PIN_LENGTH } from '@shared/player/settings';
import { ref } from 'vue';
import { focusHome } from '../ui/focus';
import { useKeys } from '../ui/keys';
import { t, word } from '../words/language';

defineProps<{ problem: Message | null }>();
const emit = defineEmits<{ enter: [pin: string] }>();
const pin = ref('');

function add(digit: string): void {
  pin.value = (pin.value + digit).slice(0, PIN_LENGTH.max);
}

function erase(): void {
  pin.value = pin.value.slice(0, -1);
}

function submit(): void {
  if (pin.value.length < PIN_LENGTH.min) return;
  emit('enter', pin.value);
  pin.value = '';
}

useKeys(() => ({
  ...Object.fromEntries([...'0123456789'].map((digit) => [digit, () => (add(digit), focusHome())])),
  backspace: erase,
}));
</script>

<template>
  <div class="pad">
    <output :aria-label="t('pin.entered', { count: pin.length })">{{
      '●'.repeat(pin.length).padEnd(PIN_LENGTH.min, '○')
    }}</output>
    <button
      v-for="digit in '123456789'"
      :key="digit"
      class="button"
      :aria-keyshortcuts="digit"
      @click="add(digit)"
    >
      {{ digit }}
    </button>
    <button class="button" :aria-label="t('pin.delete')" @click="erase"><Delete /></button>
    <button class="button" aria-keyshortcuts="0" @click="add('0')">{{ 0 }}</button>
    <button
      class="button primary"
      :class="{ unavailable: pin.length < PIN_LENGTH.min }"
      :aria-disabled="pin.length < PIN_LENGTH.min"
      :aria-label="t('pin.enter')"
      aria-keyshortcuts="Enter"
      data-home
      @click="submit"
    >
      <Check />
    </button>
    <p class="loss" role="alert">{{ problem && word(problem) }}</p>
  </div>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template-columns: repeat(3, 5.5rem);
  justify-content: center;
  gap: 0.5rem;
  text-align: center;
}

output,
p {
  grid-column: 1 / -1;
  min-height: 1.4em;
}

output {
  color: var(--accent);
  font-size: 1.5rem;
  letter-spacing: 0.3em;
}

.button {
  height: 3.6rem;
  font-size: 1.4rem;
}

@media (height <= 560px) {
  .pad {
    gap: 0.3rem;
  }

  .button {
    height: 3rem;
  }
}
</style>
