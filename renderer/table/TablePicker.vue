<script setup lang="ts">
import { sameRules } from '@shared/rules';
import { shallowRef } from 'vue';
import ModalDialog from '../ui/ModalDialog.vue';
import RulesChooser from './RulesChooser.vue';
import { useTable } from './store';

const emit = defineEmits<{ close: []; seated: [] }>();
const table = useTable();
const rules = shallowRef(table.rules);

async function sitDown(): Promise<void> {
  if (table.inRound) return;
  if (!sameRules(rules.value, table.rules)) await table.setRules(rules.value);
  emit('seated');
}
</script>

<template>
  <ModalDialog title="Choose a table" wide @close="emit('close')">
    <RulesChooser v-model="rules" />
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
