<script setup lang="ts">
import type { BackupRecord } from '@shared/desktop';
import { dateAndTime, number } from '../format';
import ModalDialog from '../ui/ModalDialog.vue';
import { ask } from '../ui/notices';
import { useQuery } from '../ui/query';
import SettingRow from './SettingRow.vue';

const emit = defineEmits<{ close: [] }>();
const backups = useQuery(
  () => null,
  () => ask('backup.list'),
);

const REASONS: Record<BackupRecord['reason'], string> = {
  daily: 'Daily',
  'before-migration': 'Before an upgrade',
  'before-restore': 'Before a restore',
};

async function restore(name?: string): Promise<void> {
  emit('close');
  await ask('backup.restore', { name });
}
</script>

<template>
  <ModalDialog title="Restore a backup" @close="emit('close')">
    <p>
      This replaces the bankroll, history and settings. The backup is checked first, and what it replaces is
      kept in this list.
    </p>
    <SettingRow
      v-for="{ name, at, reason, bytes } in backups"
      :key="name"
      :name="dateAndTime(at)"
      :text="`${REASONS[reason]}, ${number(bytes / 1e6)} MB`"
    >
      <button class="button" :aria-label="`Restore ${dateAndTime(at)}`" @click="restore(name)">
        Restore
      </button>
    </SettingRow>
    <p v-if="backups?.length === 0" class="quiet">Automatic backups will be listed here.</p>
    <template #buttons>
      <button class="button" data-home @click="emit('close')">Cancel</button>
      <button class="button" @click="restore()">From a file…</button>
    </template>
  </ModalDialog>
</template>
