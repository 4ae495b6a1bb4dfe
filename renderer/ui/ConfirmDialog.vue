<script setup lang="ts">
import type { Message } from '@shared/messages/message';
import { t, word } from '../words/language';
import ModalDialog from './ModalDialog.vue';

export interface Confirmation {
  title: Message;
  text: Message;
  action: Message;
  run: () => unknown;
}

const pending = defineModel<Confirmation | null>({ required: true });

function confirm({ run }: Confirmation): void {
  pending.value = null;
  run();
}
</script>

<template>
  <ModalDialog v-if="pending" :title="word(pending.title)" @close="pending = null">
    <p>{{ word(pending.text) }}</p>
    <template #buttons>
      <button class="button" data-home @click="pending = null">{{ t('common.cancel') }}</button>
      <button class="button danger" @click="confirm(pending)">{{ word(pending.action) }}</button>
    </template>
  </ModalDialog>
</template>
