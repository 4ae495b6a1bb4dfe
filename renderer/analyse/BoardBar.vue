<script setup lang="ts">
import { ArrowLeft, SlidersHorizontal } from '@lucide/vue';
import { sayTable } from '@shared/game/phrases';
import { type Rules, rulesKey, TABLES } from '@shared/game/rules';
import { computed, ref } from 'vue';
import ChartExport from '../coach/chart/ChartExport.vue';
import RulesChooser from '../coach/rules/RulesChooser.vue';
import { useBoard } from '../state/board';
import { useSettings } from '../state/settings';
import { useShell } from '../state/shell';
import { useTable } from '../state/table';
import ModalDialog from '../ui/ModalDialog.vue';
import SelectField from '../ui/SelectField.vue';
import { t, word } from '../words/language';
import { exactTableName } from '../words/tables';
import { atTable } from './layouts';
import PositionField from './PositionField.vue';

const emit = defineEmits<{ back: [] }>();
const [board, shell, settings, table] = [useBoard(), useShell(), useSettings(), useTable()];
const editing = ref(false);

const rules = computed({
  get: () => board.layout.rules,
  set: (next) => board.lay(atTable(board.layout, next)),
});

const tables = computed(() => {
  const named: [Rules, string][] = [
    ...Object.values(TABLES).map((each): [Rules, string] => [each, word(sayTable(each))]),
    ...settings.values.customTables.map((each): [Rules, string] => [each.rules, each.name]),
    ...[table.rules, rules.value].map((each): [Rules, string] => [each, exactTableName(each)]),
  ];
  return [...Map.groupBy(named, ([each]) => rulesKey(each))].map(([key, [first]]) => ({ key, first }));
});

const chosen = computed({
  get: () => rulesKey(rules.value),
  set: (key) => (rules.value = tables.value.find((each) => each.key === key)?.first[0] ?? rules.value),
});
</script>

<template>
  <div class="row top">
    <button v-if="shell.beforeBoard" class="button" aria-keyshortcuts="Escape" @click="emit('back')">
      <ArrowLeft /> {{ t('board.back', { screen: t(`screen.${shell.beforeBoard}`) }) }}
    </button>
    <PositionField class="typed" @escape="emit('back')" />
    <div class="table">
      <SelectField
        v-model="chosen"
        :label="t('board.table')"
        :options="tables.map(({ key, first }) => [key, first[1]])"
        inline
      />
      <button
        class="button icon"
        :aria-label="t('board.rules')"
        :title="t('board.rules')"
        @click="editing = true"
      >
        <SlidersHorizontal />
      </button>
    </div>
    <ChartExport :rules />
    <ModalDialog v-if="editing" :title="t('board.rulesTitle')" wide @close="editing = false">
      <RulesChooser v-model="rules" />
      <div class="row">
        <button class="button primary push-right" @click="editing = false">{{ t('common.done') }}</button>
      </div>
    </ModalDialog>
  </div>
</template>

<style scoped>
.top {
  align-items: start;
  gap: 0.4rem 0.8rem;
}

.typed {
  flex: 1 1 13rem;
}

.table {
  display: flex;
  gap: 0.4rem;
  max-width: min(100%, 22rem);
}
</style>
