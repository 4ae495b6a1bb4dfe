<script setup lang="ts">
import { type Message, say } from '@shared/messages/message';
import { computed, ref, shallowRef } from 'vue';
import { call } from '../bridge';
import { ask } from '../state/ask';
import { sayBackedUp } from '../state/data-actions';
import { useNotices } from '../state/notices';
import { usePlayers } from '../state/players';
import ModalDialog from '../ui/ModalDialog.vue';
import { useQuery } from '../ui/query';
import SelectField from '../ui/SelectField.vue';
import { credits } from '../words/format';
import { t, word } from '../words/language';

const emit = defineEmits<{ close: [] }>();
const players = usePlayers();
const notices = useNotices();
const id = ref(players.currentId);
const name = computed(() => players.all.find((each) => each.id === id.value)?.name ?? '');
const holds = useQuery(
  () => id.value,
  () => ask('players.holdings', { id: id.value }),
);
const backup = shallowRef<{ sentences: Message[]; whole: boolean } | null>(null);

async function backUp(): Promise<void> {
  const reply = await call('backup.save');
  if (reply.ok)
    backup.value = { sentences: sayBackedUp(reply.value), whole: reply.value.leftOut.length === 0 };
  else if (reply.code !== 'cancelled') backup.value = { sentences: [reply.why], whole: false };
}

async function remove(): Promise<void> {
  emit('close');
  if ((await ask('players.remove', { id: id.value })) === null) notices.tell([say('players.removed')]);
}
</script>

<template>
  <ModalDialog :title="t('players.remove.title')" @close="emit('close')">
    <SelectField
      v-model="id"
      :label="t('players.remove.who')"
      :options="players.all.map((each) => [each.id, each.name] as const)"
    />
    <p>{{ t('players.remove.text', { name }) }}</p>
    <p class="holds quiet">
      <template v-if="holds">
        {{ t('backup.holds', { bankroll: credits(holds.bankroll), count: holds.rounds }) }}
      </template>
    </p>
    <p :class="{ loss: backup?.whole === false }" role="status">
      {{ backup ? backup.sentences.map(word).join(' ') : t('players.remove.offer') }}
    </p>
    <template #buttons>
      <button class="button" data-home @click="emit('close')">{{ t('common.cancel') }}</button>
      <button class="button" @click="backUp">{{ t('players.remove.backUp') }}</button>
      <button class="button danger" @click="remove">{{ t('players.remove.action') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.holds {
  min-height: 1lh;
}
</style>
