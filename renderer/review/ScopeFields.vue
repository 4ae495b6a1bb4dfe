<script setup lang="ts" generic="Model extends Scope">
import type { Scope } from '@shared/history';
import DateField from '../ui/DateField.vue';
import SelectField from '../ui/SelectField.vue';
import { t } from '../words/language';
import { originChoices } from './origins';
import { useTableChoices } from './tables';

const scope = defineModel<Model>({ required: true });
const tables = useTableChoices({ also: () => [scope.value.rules] });
const change = (changes: Scope): Model => (scope.value = { ...scope.value, ...changes });
</script>

<template>
  <SelectField
    :label="t('filter.table')"
    :options="[[undefined, t('filter.allTables')], ...tables]"
    :model-value="scope.rules"
    @update:model-value="change({ rules: $event })"
  />
  <DateField
    :label="t('filter.from')"
    :model-value="scope.from"
    @update:model-value="change({ from: $event })"
  />
  <DateField :label="t('filter.to')" :model-value="scope.to" @update:model-value="change({ to: $event })" />
  <SelectField
    :label="t('history.rounds')"
    :options="originChoices()"
    :model-value="scope.origin"
    @update:model-value="change({ origin: $event })"
  />
</template>
