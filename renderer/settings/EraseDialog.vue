<script setup lang="ts">
import { ref, useId } from 'vue';
import TableChoice from '../coach/rules/TableChoice.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { t } from '../words/language';

const emit = defineEmits<{ close: []; erase: [backups: 'keep' | 'erase'] }>();
const backups = ref<'keep' | 'erase'>('keep');
const group = useId();

function erase(): void {
  emit('close');
  emit('erase', backups.value);
}
</script>

<template>
  <ModalDialog :title="t('data.erase.title')" @close="emit('close')">
    <p>{{ t('data.erase.text') }}</p>
    <div class="stack" role="radiogroup" :aria-label="t('data.backups')">
      <TableChoice
        v-for="each in ['keep', 'erase'] as const"
        :key="each"
        :group
        :name="t(`data.erase.${each}`)"
        :chosen="backups === each"
        @choose="backups = each"
      >
        <span class="quiet small">{{ t(`data.erase.${each}.text`) }}</span>
      </TableChoice>
    </div>
    <template #buttons>
      <button class="button" @click="emit('close')">{{ t('common.cancel') }}</button>
      <button class="button danger" @click="erase">{{ t('data.erase.action') }}</button>
    </template>
  </ModalDialog>
</template>
