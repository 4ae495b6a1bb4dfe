<script setup lang="ts">
import type { BackupRecord } from '@shared/desktop';
import { shallowRef } from 'vue';
import { dateAndTime } from '../words/format';
import ConfirmDialog, { type Confirmation } from '../ui/ConfirmDialog.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { ask } from '../state/ask';
import { useQuery } from '../ui/query';
import { backupContents } from './backup-words';
import SettingRow from './SettingRow.vue';

const emit = defineEmits<{ close: [] }>();
const confirming = shallowRef<Confirmation | null>(null);
const backups = useQuery(
  () => null,
  () => ask('backup.list'),
);

const REASONS: Record<BackupRecord['reason'], string> = {
  daily: 'Daily',
  'before-migration': 'Before an upgrade',
  'before-restore': 'Before a restore',
};

const KEPT = 'What you have now is kept as a backup, so this can be undone.';

function confirm(backup?: BackupRecord): void {
  confirming.value = {
    title: backup ? `Go back to ${dateAndTime(backup.at)}?` : 'Replace your data with a file’s?',
    text: backup ? `${backupContents(backup)}. ${KEPT}` : KEPT,
    action: backup ? 'Restore it' : 'Pick the file…',
    run() {
      emit('close');
      return ask('backup.restore', { name: backup?.name });
    },
  };
}
</script>

<template>
  <ModalDialog title="Restore a backup" @close="emit('close')">
    <p>
      This replaces the bankroll, history and settings. The kiosk’s PIN and screen, and whether it starts at
      login, stay as they are.
    </p>
    <SettingRow
      v-for="backup in backups"
      :key="backup.name"
      :name="dateAndTime(backup.at)"
      :text="`${REASONS[backup.reason]}. ${backupContents(backup)}`"
    >
      <button class="button" :aria-label="`Restore ${dateAndTime(backup.at)}`" @click="confirm(backup)">
        Restore…
      </button>
    </SettingRow>
    <p v-if="backups?.length === 0" class="quiet">Automatic backups will be listed here.</p>
    <template #buttons>
      <button class="button" data-home @click="emit('close')">Cancel</button>
      <button class="button" @click="confirm()">From a file…</button>
    </template>
  </ModalDialog>
  <ConfirmDialog v-model="confirming" />
</template>
