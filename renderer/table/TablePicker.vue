<script setup lang="ts">
import { tableOf } from '@shared/game/rules';
import { shallowRef, useId } from 'vue';
import RulesChooser from '../coach/rules/RulesChooser.vue';
import { useSettings } from '../state/settings';
import { useTable } from '../state/table';
import ModalDialog from '../ui/ModalDialog.vue';
import { t, word } from '../words/language';
import { useTableNaming } from './table-name';

const emit = defineEmits<{ close: [] }>();
const table = useTable();
const settings = useSettings();
const rules = shallowRef(table.rules);
const mix = shallowRef(settings.values.customRules);
const naming = useTableNaming(() => rules.value);
const problemId = useId();
let deleted: string | undefined;

function remove(): Promise<void> {
  deleted = naming.kept;
  return naming.remove();
}

async function sitDown(): Promise<void> {
  // A name that has been typed is meant, whichever button follows.
  const named =
    tableOf(rules.value) === 'custom' && !['', naming.kept, deleted].includes(naming.typed.trim());
  if (named && !(await naming.keep())) return;
  if (mix.value !== settings.values.customRules) await settings.update({ customRules: mix.value });
  await table.look(rules.value);
  emit('close');
}
</script>

<template>
  <ModalDialog :title="t('picker.title')" wide @close="emit('close')">
    <RulesChooser v-model="rules" v-model:mix="mix">
      <form class="row" @submit.prevent="naming.keep">
        <input
          v-model="naming.typed"
          class="input"
          :aria-label="t('naming.name')"
          :placeholder="t('naming.name')"
          :aria-invalid="Boolean(naming.problem)"
          :aria-describedby="problemId"
        />
        <button class="button">{{ t(naming.kept ? 'naming.rename' : 'naming.keep') }}</button>
        <button v-if="naming.kept" type="button" class="button danger" @click="remove">
          {{ t('naming.delete') }}
        </button>
      </form>
    </RulesChooser>
    <template #buttons>
      <p :id="problemId" class="why small" :class="naming.problem ? 'loss' : 'quiet'" role="status">
        {{ naming.problem ? word(naming.problem) : '' }}
      </p>
      <button class="button" @click="emit('close')">{{ t('common.cancel') }}</button>
      <button class="button primary" @click="sitDown">
        {{ t('picker.sit') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
input,
.why {
  flex: 1 1 0;
}

.why {
  overflow-wrap: anywhere;
}
</style>
