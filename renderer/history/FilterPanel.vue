<script setup lang="ts">
import { CHART_ROWS, UP_CARDS } from '@shared/chart';
import type { Filter } from '@shared/history';
import { ACTION_NAMES, ACTIONS, OUTCOMES } from '@shared/round';
import { pointsText, rowName } from '../coach/chart-words';
import { OUTCOME_WORDS } from '../felt/words';
import SelectField from '../ui/SelectField.vue';
import { isFiltering } from '../review/filter';
import ScopeFields from '../review/ScopeFields.vue';

const filter = defineModel<Filter>({ required: true });
const change = (changes: Filter): Filter => (filter.value = { ...filter.value, ...changes });
const field = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

const anyOf = <Value,>(
  values: readonly Value[],
  name: (value: Value) => string,
): [Value | undefined, string][] => [
  [undefined, 'Any'],
  ...values.map((value): [Value, string] => [value, name(value)]),
];
</script>

<template>
  <form class="filters small" aria-label="Filters" @submit.prevent>
    <input
      class="input"
      type="search"
      placeholder="Search notes"
      aria-label="Search notes"
      maxlength="200"
      :value="filter.text"
      @input="change({ text: field($event).value || undefined })"
    />
    <label class="row half">
      <input
        type="checkbox"
        :checked="filter.mistakes"
        @change="change({ mistakes: field($event).checked || undefined })"
      />
      Mistakes only
    </label>
    <label class="row half">
      <input
        type="checkbox"
        :checked="filter.starred"
        @change="change({ starred: field($event).checked || undefined })"
      />
      Starred
    </label>
    <SelectField
      class="half"
      label="Your hand"
      :options="anyOf(CHART_ROWS, rowName)"
      :model-value="filter.row"
      @update:model-value="change({ row: $event })"
    />
    <SelectField
      class="half"
      label="Up card"
      :options="anyOf(UP_CARDS, pointsText)"
      :model-value="filter.up"
      @update:model-value="change({ up: $event })"
    />
    <SelectField
      class="half"
      label="Action"
      :options="anyOf(ACTIONS, (action) => ACTION_NAMES[action])"
      :model-value="filter.action"
      @update:model-value="change({ action: $event })"
    />
    <SelectField
      class="half"
      label="Outcome"
      :options="anyOf(OUTCOMES, (outcome) => OUTCOME_WORDS[outcome])"
      :model-value="filter.outcome"
      @update:model-value="change({ outcome: $event })"
    />
    <ScopeFields v-model="filter" />
    <button v-if="isFiltering(filter)" type="button" class="button" @click="filter = {}">
      Clear filters
    </button>
  </form>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-content: start;
  gap: 0.7rem 0.5rem;
  padding: 0.9rem;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--panel);
}

.filters > :deep(:not(.half)) {
  grid-column: span 2;
}

.row {
  flex-wrap: nowrap;
  gap: 0.35rem;
  white-space: nowrap;
}
</style>
