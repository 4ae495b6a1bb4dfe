<script setup lang="ts">
import { sameRules } from '@shared/rules';
import { shallowRef } from 'vue';
import { useSettings } from '../state/settings';
import ModalDialog from '../ui/ModalDialog.vue';
import RulesChooser from '../coach/RulesChooser.vue';
import { useTable } from '../state/table';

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
  <ModalDialog title="Choose a table" wide @close="emit('close')">
    <RulesChooser v-model="rules" v-model:mix="mix" />
    <template #buttons>
      <p v-if="table.inRound" class="quiet">Finish this round before changing tables.</p>
      <button class="button" @click="emit('close')">Cancel</button>
      <button
        class="button primary"
        :class="{ unavailable: table.inRound }"
        :aria-disabled="table.inRound"
        @click="sitDown"
      >
        Play at this table
      </button>
    </template>
  </ModalDialog>
</template>
