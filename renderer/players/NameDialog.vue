<script setup lang="ts">
import { BUY_IN, toCredits } from '@shared/game/money';
import type { Message } from '@shared/messages/message';
import { onMounted, ref, shallowRef, useId, useTemplateRef } from 'vue';
import { call } from '../bridge';
import { ask } from '../state/ask';
import { usePlayers } from '../state/players';
import ModalDialog from '../ui/ModalDialog.vue';
import { t, word } from '../words/language';

/** Names a new player, who then sits down, or else the one at the table. */
const { adding } = defineProps<{ adding: boolean }>();
const emit = defineEmits<{ close: [] }>();
const players = usePlayers();
const name = ref(adding ? '' : players.name);
const problem = shallowRef<Message | null>(null);
const field = useTemplateRef('field');
const id = useId();

async function save(): Promise<void> {
  const reply = await (adding
    ? call('players.add', { name: name.value })
    : call('players.rename', { id: players.currentId, name: name.value }));
  if (!reply.ok) {
    problem.value = reply.why;
    return field.value?.focus();
  }
  emit('close');
  if (reply.value) await ask('players.switch', { id: reply.value.id });
}

onMounted(() => field.value?.select());
</script>

<template>
  <ModalDialog :title="t(adding ? 'players.add.title' : 'players.rename.title')" @close="emit('close')">
    <p v-if="adding">{{ t('players.add.text', { amount: toCredits(BUY_IN) }) }}</p>
    <form :id class="field" @submit.prevent="save">
      <label class="caps" :for="`${id}-name`">{{ t('players.name') }}</label>
      <input
        :id="`${id}-name`"
        ref="field"
        v-model="name"
        class="input"
        dir="auto"
        autocomplete="off"
        data-home
        :aria-invalid="Boolean(problem)"
        :aria-describedby="`${id}-problem`"
        @input="problem = null"
      />
      <p :id="`${id}-problem`" class="loss small" role="alert">{{ problem && word(problem) }}</p>
    </form>
    <template #buttons>
      <button class="button" @click="emit('close')">{{ t('common.cancel') }}</button>
      <button class="button primary" :form="id">
        {{ t(adding ? 'players.add.action' : 'players.rename.action') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
/* So that the buttons stay put when it speaks. */
.loss {
  min-height: 1lh;
}
</style>
