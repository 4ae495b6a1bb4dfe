<script setup lang="ts" generic="Model extends Scope">
import type { Scope } from '@shared/player/history';
import { computed } from 'vue';
import DateField from '../ui/DateField.vue';
import SelectField from '../ui/SelectField.vue';
import { t, wording } from '../words/language';
import { originChoices } from './origins';
import { datesOf, type Period, PERIODS } from './periods';

const scope = defineModel<Model>({ required: true });
const change = (changes: Scope): Model => (scope.value = { ...scope.value, ...changes });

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
