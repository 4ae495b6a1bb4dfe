<script setup lang="ts">
import type { KioskStatus } from '@shared/ipc/desktop';
import type { Message } from '@shared/messages/message';
import { ref, shallowRef } from 'vue';
import { call } from '../../bridge';
import ModalDialog from '../../ui/ModalDialog.vue';
import { t } from '../../words/language';
import OperatorSettings from './OperatorSettings.vue';
import GuestDays from '../../operator/GuestDays.vue';
import PinPad from '../../operator/PinPad.vue';
import UnsavedCounts from '../../operator/UnsavedCounts.vue';

/** The PIN, and what lies behind it. */
defineProps<{ unlocked: boolean }>();
const emit = defineEmits<{ unlock: [status: KioskStatus]; changed: []; resume: [] }>();
const problem = shallowRef<Message | null>(null);
const room = ref<'settings' | 'days' | null>(null);

async function tryPin(pin: string): Promise<void> {
  const reply = await call('kiosk.unlock', { pin });
  if (reply.ok) emit('unlock', reply.value);
  else problem.value = reply.why;
}
</script>

<template>
  <ModalDialog v-if="!unlocked" key="pin" :title="t('operator.pin')" insistent>
    <PinPad :problem @enter="tryPin" />
    <template #buttons
      ><button class="button" @click="emit('resume')">{{ t('common.cancel') }}</button></template
    >
  </ModalDialog>
  <OperatorSettings v-else-if="room === 'settings'" @close="room = null" @changed="emit('changed')" />
  <GuestDays v-else-if="room === 'days'" @close="room = null" />
  <ModalDialog v-else key="menu" :title="t('operator.title')" insistent>
    <button class="button primary" data-home @click="emit('resume')">{{ t('operator.resume') }}</button>
    <button class="button" @click="room = 'settings'">{{ t('operator.settings') }}</button>
    <button class="button" @click="room = 'days'">{{ t('days.title') }}</button>
    <button class="button" @click="call('kiosk.leave')">{{ t('operator.leave') }}</button>
    <UnsavedCounts />
  </ModalDialog>
</template>
