<script setup lang="ts">
import type { CsvForm } from '@shared/history';
import { ref } from 'vue';
import { counted, number } from '../words/format';
import { useShell } from '../state/shell';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { ask } from '../state/ask';
import { useNotices } from '../state/notices';
import { isFiltering } from '../review/filter';

const emit = defineEmits<{ close: [] }>();
const shell = useShell();
const canFilter = shell.screen === 'history' && isFiltering(shell.filter);
const filtered = ref(canFilter);
const format = ref<'jsonl' | 'csv'>('jsonl');
// Where the comma is the decimal mark, spreadsheets expect semicolons between the columns.
const csvForm = ref<CsvForm>(number(0.5).includes(',') ? 'semicolon' : 'comma');

const CSV_FORMS = [
  ['comma', 'Commas, 12.5'],
  ['semicolon', 'Semicolons, 12,5'],
] as const;
const FORMATS = [
  ['jsonl', 'History file (.jsonl)'],
  ['csv', 'Spreadsheet (.csv)'],
] as const;
const SCOPES = [
  [true, 'The current filter'],
  [false, 'Everything'],
] as const;

async function save(): Promise<void> {
  emit('close');
  const saved = await ask('history.export', {
    filter: filtered.value ? shell.filter : {},
    format: format.value,
    csvForm: csvForm.value,
  });
  if (saved) useNotices().tell(`Exported ${counted(saved.rounds, 'round')} to ${saved.path}.`);
}
</script>

<template>
  <ModalDialog title="Export history" @close="emit('close')">
    <ChoiceGroup v-if="canFilter" v-model="filtered" label="Rounds" :options="SCOPES" />
    <ChoiceGroup v-model="format" label="Format" :options="FORMATS" />
    <ChoiceGroup v-if="format === 'csv'" v-model="csvForm" label="Columns and numbers" :options="CSV_FORMS" />
    <p class="quiet small">
      {{
        format === 'jsonl'
          ? 'Whole rounds with their grades, which can be imported again.'
          : 'One row for each hand. It cannot be imported.'
      }}
    </p>
    <template #buttons>
      <button class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" data-home @click="save">Export…</button>
    </template>
  </ModalDialog>
</template>
