<script setup lang="ts">
import type { Recovery } from '@shared/desktop';
import { ref } from 'vue';
import { call } from '../bridge';
import { dateAndTime } from '../words/format';
import { backupContents } from '../settings/backup-words';
import ModalDialog from '../ui/ModalDialog.vue';
import { word } from '../words/language';

defineProps<{ recovery: Recovery }>();
const emit = defineEmits<{ close: [] }>();
const problem = ref('');

/** A restore that works loads the page anew. */
async function restore(name?: string): Promise<void> {
  const reply = await call('backup.restore', { name });
  if (!reply.ok && reply.code !== 'cancelled') problem.value = word(reply.why);
}

async function startAfresh(): Promise<void> {
  const reply = await call('backup.declineRecovery');
  if (reply.ok) emit('close');
  else problem.value = word(reply.why);
}
</script>

<template>
  <ModalDialog :title="`Your saved data is ${recovery.setAsideIn ? 'damaged' : 'missing'}`" insistent>
    <template v-if="recovery.setAsideIn">
      <p>Nothing has been deleted. The damaged files are kept in:</p>
      <p class="quiet small">{{ recovery.setAsideIn }}</p>
    </template>
    <p v-else>The file with your bankroll and history is no longer in the data folder.</p>
    <p v-if="recovery.backup">
      The newest good backup is from {{ dateAndTime(recovery.backup.at) }}. Rounds played since then are not
      in it.
    </p>
    <p v-if="recovery.backup" class="quiet">{{ backupContents(recovery.backup) }}</p>
    <p v-else>There is no good automatic backup. If you saved one yourself, you can pick it now.</p>
    <p class="loss" role="alert">{{ problem }}</p>
    <template #buttons>
      <button class="button" @click="startAfresh">Start afresh</button>
      <button class="button" @click="restore()">Pick a file…</button>
      <button v-if="recovery.backup" class="button primary" data-home @click="restore(recovery.backup.name)">
        Restore it
      </button>
    </template>
  </ModalDialog>
</template>
