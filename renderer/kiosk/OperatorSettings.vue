<script setup lang="ts">
import ModalDialog from '../ui/ModalDialog.vue';
import KioskOptions from '../operator/KioskOptions.vue';
import { useKioskSetup } from '../operator/setup';

const emit = defineEmits<{ close: [] }>();
const kiosk = useKioskSetup();
</script>

<template>
  <ModalDialog title="Kiosk settings" wide @close="emit('close')">
    <KioskOptions :kiosk />
    <template #buttons><button class="button primary" @click="emit('close')">Done</button></template>
  </ModalDialog>
</template>
