<script setup lang="ts">
import { CLASSIC, EUROPEAN, RULE_NAMES, type Rules, tableOf } from '@shared/rules';
import { computed, type Ref, ref, useId } from 'vue';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import { ask } from '../state/ask';
import { useQuery } from '../ui/query';
import { t } from '../words/language';
import { edgeInWords, optionChoices, optionLabel } from '../words/rules';

const rules = defineModel<Rules>({ required: true });
/** The last mix made under Custom, which choosing Custom brings back. */
const mix = defineModel<Rules | null>('mix', { default: null });
const group = useId();
/** Stays set while the options happen to match a built-in table. */
const customising = ref(tableOf(rules.value) === 'custom');

const edgeOf = (table: () => Rules): Ref<number | undefined> =>
  useQuery(table, async () => (await ask('coach.chart', { rules: table() }))?.edge);

const TABLES = [
  { name: 'european', preset: EUROPEAN, edge: edgeOf(() => EUROPEAN) },
  { name: 'classic', preset: CLASSIC, edge: edgeOf(() => CLASSIC) },
  { name: 'custom', preset: null, edge: edgeOf(() => rules.value) },
] as const;
const chosen = computed(() => (customising.value ? 'custom' : tableOf(rules.value)));

function choose(next: Rules, custom: boolean): void {
  if (custom || customising.value) mix.value = custom ? next : rules.value;
  rules.value = next;
  customising.value = custom;
}
</script>

<template>
  <fieldset class="tables">
    <legend class="unseen">{{ t('chooser.legend') }}</legend>
    <label v-for="{ name, preset, edge } in TABLES" :key="name" :class="{ chosen: chosen === name }">
      <span class="row">
        <input
          type="radio"
          :name="group"
          :checked="chosen === name"
          :data-home="chosen === name || undefined"
          @change="choose(preset ?? mix ?? rules, !preset)"
        />
        <b>{{ t(`table.${name}`) }}</b>
      </span>
      <span class="quiet small">{{ t(`chooser.${name}`) }}</span>
      <span class="edge small" aria-live="polite">
        <template v-if="preset || customising">{{
          edge.value === undefined ? '…' : edgeInWords(edge.value)
        }}</template>
      </span>
    </label>
  </fieldset>
  <div class="options">
    <ChoiceGroup
      v-for="name in RULE_NAMES"
      :key="name"
      :label="optionLabel(name)"
      :options="optionChoices(name)"
      :model-value="rules[name]"
      @update:model-value="choose({ ...rules, [name]: $event }, true)"
    />
  </div>
</template>

<style scoped>
.tables {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.7rem;
}

label {
  display: grid;
  grid-template-rows: auto 1fr 2.8em;
  gap: 0.35rem;
  padding: 0.8rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  cursor: pointer;
}

input {
  margin: 0;
}

.chosen {
  border-color: var(--accent);
}

.edge {
  color: var(--accent-bright);
}

.options {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(22rem, 1fr));
  gap: 0.7rem 1rem;
  font-size: var(--small);
}

@media (height <= 560px) {
  label {
    gap: 0.1rem;
    padding: 0.35rem 0.6rem;
  }

  .options {
    row-gap: 0.3rem;
  }
}

@media (forced-colors: active) {
  .chosen {
    outline: 2px solid Highlight;
  }
}
</style>
