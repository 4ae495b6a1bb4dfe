<script setup lang="ts">
import type { Rules } from '@shared/game/rules';
import type { Message } from '@shared/messages/message';
import type { NamedTable } from '@shared/player/settings';
import { computed, ref, shallowRef, useId, watch } from 'vue';
import RulesChooser from '../coach/rules/RulesChooser.vue';
import { useSettings } from '../state/settings';
import { useTable } from '../state/table';
import ModalDialog from '../ui/ModalDialog.vue';
import { t, word } from '../words/language';
import { isUnnamed, namedTable } from '../words/tables';
import { useTableChanges, whyNotKeep } from '../state/named-tables';

const emit = defineEmits<{ close: [] }>();
const [table, settings, changes] = [useTable(), useSettings(), useTableChanges()];
const rules = shallowRef(table.rules);
const mix = shallowRef(settings.values.customRules);
const custom = ref(isUnnamed(rules.value));
const edited = shallowRef<NamedTable>();
const name = ref('');
const problem = shallowRef<Message | null>(null);
const statusId = useId();
watch([rules, name], () => (problem.value = null));

const status = computed(() => {
  if (problem.value) return word(problem.value);
  const { old, next } = (!edited.value && changes.last) || {};
  return next ? t('naming.saved', { name: next.name }) : old && t('naming.deleted', { name: old.name });
});

/** Shows the list with this table chosen, or else that table's options. */
function show(chosen: Rules, toEdit?: NamedTable): void {
  [rules.value, custom.value, edited.value, name.value] = [
    chosen,
    isUnnamed(chosen),
    toEdit,
    toEdit?.name ?? '',
  ];
}

async function keep(): Promise<boolean> {
  const next = { name: name.value.trim(), rules: rules.value };
  problem.value = whyNotKeep(next, edited.value);
  if (problem.value || !(await changes.replace(edited.value, next))) return false;
  show(next.rules);
  return true;
}

async function remove(): Promise<void> {
  if (await changes.replace(namedTable(rules.value))) show(table.rules);
}

async function undo(): Promise<void> {
  const { old, next } = changes.last ?? {};
  await changes.undo();
  show((old ?? next ?? table).rules);
}

async function use(): Promise<void> {
  // A name that has been typed is meant, whichever button follows.
  if (custom.value && name.value.trim() && !(await keep())) return;
  await settings.update({ table: rules.value, customRules: mix.value });
  emit('close');
}
</script>

<template>
  <ModalDialog
    :title="edited ? t('naming.editing', { name: edited.name }) : t('picker.title')"
    wide
    @close="emit('close')"
  >
    <RulesChooser
      v-model="rules"
      v-model:mix="mix"
      v-model:custom="custom"
      :editing="Boolean(edited)"
      @confirm="use"
    >
      <form v-if="custom || edited" class="row" @submit.prevent="keep">
        <input
          v-model="name"
          class="input"
          :aria-label="t('naming.name')"
          :placeholder="t('naming.name')"
          :aria-invalid="Boolean(problem)"
          :aria-describedby="statusId"
          :data-home="edited && ''"
        />
        <button v-if="!edited" class="button">{{ t('naming.keep') }}</button>
      </form>
      <div v-else class="row">
        <button class="button push-right" @click="show(rules, namedTable(rules))">
          {{ t('naming.edit') }}
        </button>
        <button class="button danger" @click="remove">{{ t('naming.delete') }}</button>
      </div>
    </RulesChooser>
    <template #buttons>
      <p :id="statusId" class="why small" :class="problem ? 'loss' : 'quiet'" role="status">
        {{ status }}
      </p>
      <template v-if="edited">
        <button class="button" @click="show(edited.rules)">{{ t('common.cancel') }}</button>
        <button class="button primary" @click="keep">{{ t('naming.keep') }}</button>
      </template>
      <template v-else>
        <button v-if="changes.last" class="button" @click="undo">{{ t('shortcut.undo') }}</button>
        <button class="button primary" @click="use">{{ t('chooser.use') }}</button>
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
input,
.why {
  flex: 1 1 0;
  overflow-wrap: anywhere;
}
</style>
