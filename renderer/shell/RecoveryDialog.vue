<script setup lang="ts">
import type { Recovery } from '@shared/ipc/desktop';
import type { Message } from '@shared/messages/message';
import { shallowRef } from 'vue';
import { call } from '../bridge';
import { backupContents } from '../settings/backup-words';
import { usePlayers } from '../state/players';
import ModalDialog from '../ui/ModalDialog.vue';
import { dateAndTime } from '../words/format';
import { t, word } from '../words/language';

defineProps<{ recovery: Recovery }>();
const emit = defineEmits<{ close: [] }>();
const players = usePlayers();
const problem = shallowRef<Message>();

/** A restore that works loads the page anew. */
async function restore(name?: string): Promise<void> {
  const reply = await call('backup.restore', { name });
  if (!reply.ok && reply.code !== 'cancelled') problem.value = reply.why;
}

async function switchTo(id: string): Promise<void> {
  const reply = await call('players.switch', { id });
  if (!reply.ok) problem.value = reply.why;
}

async function startAfresh(): Promise<void> {
  const reply = await call('backup.declineRecovery');
  if (reply.ok) emit('close');
  else problem.value = reply.why;
}
</script>

<template>
  <ModalDialog :title="t(recovery.setAsideIn ? 'recovery.damaged' : 'recovery.missing')" insistent>
    <template v-if="recovery.setAsideIn">
      <p>{{ t('recovery.keptIn') }}</p>
      <p class="quiet small">{{ recovery.setAsideIn }}</p>
    </template>
    <p v-else>{{ t('recovery.gone') }}</p>
    <p v-if="recovery.backup">
      {{ t('recovery.newest', { when: dateAndTime(recovery.backup.at) }) }}
    </p>
    <p v-if="recovery.backup" class="quiet">{{ word(backupContents(recovery.backup)) }}</p>
    <p v-else>{{ t('recovery.noBackup') }}</p>
    <template v-if="players.others.length > 0">
      <p>{{ t('recovery.others', { name: players.name }) }}</p>
      <div class="others row">
        <button v-for="{ id, name } in players.others" :key="id" class="button" @click="switchTo(id)">
          {{ t('players.switchTo', { name }) }}
        </button>
      </div>
    </template>
    <p class="loss" role="alert">{{ problem && word(problem) }}</p>
    <template #buttons>
      <button class="button" @click="startAfresh">{{ t('recovery.afresh') }}</button>
      <button class="button" @click="restore()">{{ t('recovery.pick') }}</button>
      <button v-if="recovery.backup" class="button primary" data-home @click="restore(recovery.backup.name)">
        {{ t('restore.confirm') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.others {
  flex-wrap: wrap;
}
</style>
