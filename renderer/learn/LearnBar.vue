<script setup lang="ts">
import { TABLES } from '@shared/game/rules';
import { useTableChoices } from '../rounds/tables';
import { LEARN_SECTIONS, useLearn } from '../state/learn';
import { useTable } from '../state/table';
import SelectField from '../ui/SelectField.vue';
import { t } from '../words/language';

const learn = useLearn();
const table = useTable();
const tables = useTableChoices({ also: () => [table.rules, learn.rules, ...Object.values(TABLES)] });
</script>

<template>
  <div class="sections row small">
    <nav :aria-label="t('course.sections')">
      <button
        v-for="section in LEARN_SECTIONS"
        :key="section"
        :aria-current="section === learn.section ? 'page' : undefined"
        @click="learn.open(section)"
      >
        {{ t(`course.section.${section}`) }}
      </button>
    </nav>
    <!-- Practice chooses its table beside its other filters. -->
    <SelectField
      v-if="learn.section !== 'practice'"
      v-model="learn.rules"
      :label="t('filter.table')"
      inline
      :options="tables"
    />
  </div>
</template>

<style scoped>
.sections {
  flex: none;
  justify-content: space-between;
  gap: 0 0.8rem;
  padding-inline: 0.9rem;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

nav {
  display: flex;
  flex-wrap: wrap;
}

button {
  min-height: 2.2rem;
  padding-inline: 0.7rem;
  outline-offset: -2px;
  color: var(--text-quiet);
  font-weight: 550;
}

button:hover {
  color: var(--text);
}

button[aria-current] {
  color: var(--accent-bright);
  box-shadow: inset 0 -2px var(--accent);
}

.field {
  flex: 1 1 11rem;
  justify-content: end;
  max-width: 22rem;
}

.field :deep(.input) {
  min-height: 1.9rem;
  padding-block: 0;
}

@media (forced-colors: active) {
  button[aria-current] {
    border-bottom: 3px solid Highlight;
  }
}
</style>
