<script setup lang="ts">
import { PIN_LENGTH } from '@shared/settings';
import { ref } from 'vue';
import ModalDialog from '../ui/ModalDialog.vue';
import PinPad from './PinPad.vue';

/** It stores nothing: whoever asked does, once nothing is left to cancel. */
const emit = defineEmits<{ chosen: [pin: string]; close: [] }>();
const first = ref('');
const problem = ref('');

function enter(pin: string): void {
  const before = first.value;
  first.value = before ? '' : pin;
  problem.value = before && before !== pin ? 'Those two differ. Start again.' : '';
  if (before === pin) emit('chosen', pin);
}
</script>

<template>
  <ModalDialog :title="first ? 'Enter the PIN again' : 'Choose a PIN'" @close="emit('close')">
    <p class="quiet">{{ PIN_LENGTH.min }} to {{ PIN_LENGTH.max }} digits. It is the way out of the kiosk.</p>
    <PinPad :problem @enter="enter" />
  </ModalDialog>
</template>
