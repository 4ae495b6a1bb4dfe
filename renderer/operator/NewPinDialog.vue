<script setup lang="ts">
import { type Message, say } from '@shared/messages/message';
import { PIN_LENGTH } from '@shared/player/settings';
import { ref, shallowRef } from 'vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { t } from '../words/language';
import PinPad from './PinPad.vue';

/** It stores nothing: whoever asked does, once nothing is left to cancel. */
const emit = defineEmits<{ chosen: [pin: string]; close: [] }>();
const first = ref('');
const problem = shallowRef<Message | null>(null);

function enter(pin: string): void {
  const before = first.value;
  first.value = before ? '' : pin;
  problem.value = before && before !== pin ? say('pin.differ') : null;
  if (before === pin) emit('chosen', pin);
}
</script>

<template>
  <ModalDialog :title="t(first ? 'pin.again' : 'pin.choose')" @close="emit('close')">
    <p class="quiet">{{ t('pin.about', PIN_LENGTH) }}</p>
    <PinPad :problem @enter="enter" />
  </ModalDialog>
</template>
