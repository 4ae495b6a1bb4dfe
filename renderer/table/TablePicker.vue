<script setup lang="ts">
import { sameRules } from '@shared/rules';
import { shallowRef } from 'vue';
import { useSettings } from '../state/settings';
import ModalDialog from '../ui/ModalDialog.vue';
import RulesChooser from '../coach/RulesChooser.vue';
import { useTable } from '../state/table';
import { t } from '../words/language';

const emit = defineEmits<{ close: []; seated: [] }>();
const table = useTable();
const settings = useSettings();
const rules = shallowRef(table.rules);
const mix = shallowRef(settings.values.customRules);

async function sitDown(): Promise<void> {
  if (table.inRound) return;
  if (mix.value !== settings.values.customRules) await settings.update({ customRules: mix.value });
  if (!sameRules(rules.value, table.rules)) await table.setRules(rules.value);
  emit('seated');
}
</script>

<template>
  <ModalDialog :title="t('picker.title')" wide @close="emit('close')">
    <RulesChooser v-model="rules" v-model:mix="mix" />
    <template #buttons>
      <p v-if="table.inRound" class="quiet">{{ t('picker.inRound') }}</p>
      <button class="button" @click="emit('close')">{{ t('common.cancel') }}</button>
      <button
        class="button primary"
        :class="{ unavailable: table.inRound }"
        :aria-disabled="table.inRound"
        @click="sitDown"
      >
        {{ t('picker.sit') }}
      </button>
    </template>
  </ModalDialog>
</template>
