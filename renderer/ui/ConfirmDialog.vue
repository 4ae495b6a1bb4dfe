<script setup lang="ts">
import ModalDialog from './ModalDialog.vue';

export interface Confirmation {
  title: string;
  text: string;
  action: string;
  run: () => unknown;
}

const pending = defineModel<Confirmation | null>({ required: true });

function confirm({ run }: Confirmation): void {
  pending.value = null;
  run();
}
</script>

<template>
  <ModalDialog v-if="pending" :title="pending.title" @close="pending = null">
    <p>{{ pending.text }}</p>
    <template #buttons>
      <button class="button" data-home @click="pending = null">Cancel</button>
      <button class="button danger" @click="confirm(pending)">{{ pending.action }}</button>
    </template>
  </ModalDialog>
</template>
