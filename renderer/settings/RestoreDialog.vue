<script setup lang="ts">
import type { BackupRecord } from '@shared/ipc/desktop';
import { say } from '@shared/messages/message';
import { shallowRef } from 'vue';
import { ask } from '../state/ask';
import { usePlayers } from '../state/players';
import ConfirmDialog, { type Confirmation } from '../ui/ConfirmDialog.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { useQuery } from '../ui/query';
import { dateAndTime } from '../words/format';
import { t } from '../words/language';
import { backupContents } from './backup-words';
import SettingRow from './SettingRow.vue';

const emit = defineEmits<{ close: [] }>();
const players = usePlayers();
const confirming = shallowRef<Confirmation | null>(null);
const backups = useQuery(
  () => null,
  () => ask('backup.list'),
);

function confirm(backup?: BackupRecord): void {
  confirming.value = {
    title: backup ? say('restore.goBack', { when: dateAndTime(backup.at) }) : say('restore.replace'),
    text: backup ? say('restore.holdsAndKept', { contents: backupContents(backup) }) : say('restore.kept'),
    action: say(backup ? 'restore.confirm' : 'restore.pick'),
    run() {
      emit('close');
      return ask('backup.restore', { name: backup?.name });
    },
  };
}
</script>

<template>
  <ModalDialog :title="t('dialog.restore')" @close="emit('close')">
    <p>
      {{ t('restore.about') }}
    </p>
    <p v-if="players.others.length > 0">{{ t('restore.household', { name: players.name }) }}</p>
    <SettingRow
      v-for="backup in backups"
      :key="backup.name"
      :name="dateAndTime(backup.at)"
      :text="t(`backup.reason.${backup.reason}`, { contents: backupContents(backup) })"
    >
      <button
        class="button"
        :aria-label="t('restore.named', { when: dateAndTime(backup.at) })"
        @click="confirm(backup)"
      >
        {{ t('restore.button') }}
      </button>
    </SettingRow>
    <p v-if="backups?.length === 0" class="quiet">{{ t('restore.none') }}</p>
    <template #buttons>
      <button class="button" data-home @click="emit('close')">{{ t('common.cancel') }}</button>
      <button class="button" @click="confirm()">{{ t('restore.fromFile') }}</button>
    </template>
  </ModalDialog>
  <ConfirmDialog v-model="confirming" />
</template>
