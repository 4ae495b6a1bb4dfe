<script setup lang="ts">
import { PIN_LENGTH } from '@shared/settings';
import { ref } from 'vue';
import ModalDialog from '../ui/ModalDialog.vue';
import PinPad from './PinPad.vue';
import type { KioskSetupState } from './setup';

const { kiosk } = defineProps<{ kiosk: KioskSetupState }>();
const emit = defineEmits<{ chosen: []; close: [] }>();
const first = ref('');
const problem = ref('');

async function enter(pin: string): Promise<void> {
  const before = first.value;
  first.value = before ? '' : pin;
  problem.value = before && before !== pin ? 'Those two differ. Start again.' : '';
  if (before !== pin) return;
  if (await kiosk.setPin(pin)) emit('chosen');
  else problem.value = kiosk.problem;
}
</script>

<template>
  <ModalDialog :title="first ? 'Enter the PIN again' : 'Choose a PIN'" @close="emit('close')">
    <p class="quiet">{{ PIN_LENGTH.min }} to {{ PIN_LENGTH.max }} digits. It is the way out of the kiosk.</p>
    <PinPad :problem @enter="enter" />
  </ModalDialog>
</template>
