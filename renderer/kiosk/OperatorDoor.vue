<script setup lang="ts">
import type { KioskStatus } from '@shared/desktop';
import { ref } from 'vue';
import { call } from '../bridge';
import ModalDialog from '../ui/ModalDialog.vue';
import { word } from '../words/language';
import OperatorSettings from './OperatorSettings.vue';
import PinPad from '../operator/PinPad.vue';

/** The PIN, and what lies behind it. */
defineProps<{ unlocked: boolean }>();
const emit = defineEmits<{ unlock: [status: KioskStatus]; resume: [] }>();
const problem = ref('');
const inSettings = ref(false);

async function tryPin(pin: string): Promise<void> {
  const reply = await call('kiosk.unlock', { pin });
  if (reply.ok) emit('unlock', reply.value);
  else problem.value = word(reply.why);
}
</script>

<template>
  <ModalDialog v-if="!unlocked" key="pin" title="Operator’s PIN" insistent>
    <PinPad :problem @enter="tryPin" />
    <template #buttons><button class="button" @click="emit('resume')">Cancel</button></template>
  </ModalDialog>
  <OperatorSettings v-else-if="inSettings" @close="inSettings = false" />
  <ModalDialog v-else key="menu" title="Operator" insistent>
    <button class="button primary" data-home @click="emit('resume')">Resume</button>
    <button class="button" @click="inSettings = true">Kiosk settings</button>
    <button class="button" @click="call('kiosk.leave')">Leave kiosk mode</button>
  </ModalDialog>
</template>
