<script setup lang="ts" generic="Model extends Scope">
import type { Scope } from '@shared/player/history';
import { computed } from 'vue';
import DateField from '../ui/DateField.vue';
import { fieldsOf } from '../ui/fields';
import SelectField from '../ui/SelectField.vue';
import { t, wording } from '../words/language';
import { originChoices } from './origins';
import { datesOf, type Period, PERIODS } from './periods';

const scope = defineModel<Model>({ required: true });
const change = (changes: Scope): Model => (scope.value = { ...scope.value, ...changes });
const fields = fieldsOf<Scope>(() => scope.value, change);

const dates = (period: Period): Scope => datesOf(period, new Date(), wording.value.numbers);
const period = computed(() =>
  PERIODS.find((each) => dates(each).from === scope.value.from && dates(each).to === scope.value.to),
);
const periods = computed(() =>
  [...PERIODS, ...(period.value ? [] : [undefined])].map(
    (each) => [each, t(`period.${each ?? 'other'}`)] as const,
  ),
);
</script>

<template>
  <SelectField
    :label="t('filter.period')"
    :options="periods"
    :model-value="period"
    @update:model-value="$event && change(dates($event))"
  />
  <DateField v-model="fields.from" :label="t('filter.from')" />
  <DateField v-model="fields.to" :label="t('filter.to')" />
  <SelectField v-model="fields.origin" :label="t('history.rounds')" :options="originChoices()" />
</template>
