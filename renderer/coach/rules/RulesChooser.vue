<script setup lang="ts">
import { type BuiltIn, RULE_NAMES, type Rules, sameRules, tableOf, TABLES } from '@shared/game/rules';
import { computed, ref, useId, watch } from 'vue';
import { ask } from '../../state/ask';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import { useQuery } from '../../ui/query';
import { t } from '../../words/language';
import { edgeInWords, optionChoices, optionLabel } from '../../words/rules';
import { describeTable, givenName, namedTables } from '../../words/tables';
import TableChoice from './TableChoice.vue';

const rules = defineModel<Rules>({ required: true });
/** The last mix made under Custom, which choosing Custom brings back. */
const mix = defineModel<Rules | null>('mix', { default: null });
const group = useId();

const unlisted = (): boolean => tableOf(rules.value) === 'custom' && !givenName(rules.value);
/** Stays set while the options happen to match a listed table. */
const customising = ref(unlisted());
watch(namedTables, () => (customising.value = unlisted()));
const isChosen = (listed: Rules): boolean => !customising.value && sameRules(listed, rules.value);

const builtIn = (Object.entries(TABLES) as [BuiltIn, Rules][]).map(([name, preset]) => ({
  name,
  preset,
  edge: useQuery(
    () => preset,
    async () => (await ask('coach.chart', { rules: preset }))?.edge,
  ),
}));

const own = computed(() => (customising.value || tableOf(rules.value) === 'custom' ? rules.value : null));
const ownEdge = useQuery(
  () => own.value,
  async (mixed) => (mixed ? (await ask('coach.chart', { rules: mixed, latestOnly: true }))?.edge : undefined),
);
const edgeText = (edge?: number): string => (edge === undefined ? '…' : edgeInWords(edge));

function choose(next: Rules, custom: boolean): void {
  if (custom || customising.value) mix.value = custom ? next : rules.value;
  rules.value = next;
  customising.value = custom;
}
</script>

<template>
  <fieldset class="tables">
    <legend class="unseen">{{ t('chooser.legend') }}</legend>
    <div class="built-in" :class="{ brief: customising }">
      <TableChoice
        v-for="{ name, preset, edge } in builtIn"
        :key="name"
        :group
        :name="t(`table.${name}`)"
        :chosen="isChosen(preset)"
        @choose="choose(preset, false)"
      >
        <template v-if="!customising">
          <span class="quiet small">{{ t(`chooser.${name}`) }}</span>
          <span class="edge small">{{ edgeText(edge.value) }}</span>
        </template>
      </TableChoice>
    </div>
    <div class="row">
      <TableChoice
        v-for="(named, place) in namedTables"
        :key="place"
        :group
        :name="named.name"
        :chosen="isChosen(named.rules)"
        @choose="choose(named.rules, false)"
      />
      <TableChoice
        :group
        :name="t('table.custom')"
        :chosen="customising"
        @choose="choose(mix ?? rules, true)"
      />
      <span v-if="!own && namedTables.length === 0" class="quiet small">{{ t('chooser.custom') }}</span>
    </div>
  </fieldset>
  <div v-if="customising" class="options">
    <ChoiceGroup
      v-for="name in RULE_NAMES"
      :key="name"
      :label="optionLabel(name)"
      :options="optionChoices(name)"
      :model-value="rules[name]"
      @update:model-value="choose({ ...rules, [name]: $event }, true)"
    />
  </div>
  <div v-if="own" class="own">
    <p class="small">
      <span class="quiet">{{ describeTable(own) }}</span>
      <span class="edge" aria-live="polite">{{ edgeText(ownEdge) }}</span>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.tables {
  display: grid;
  gap: 0.5rem;
}

.built-in {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.5rem;
}

.brief {
  display: flex;
  flex-wrap: wrap;
  font-size: var(--small);
}

.brief > * {
  flex: auto;
}

.edge {
  display: block;
  color: var(--accent-bright);
}

.options {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(22rem, 1fr));
  gap: 0.5rem 1rem;
  font-size: var(--small);
}

/* The edge stays in sight while the options scroll. */
.own {
  position: sticky;
  bottom: -0.8rem;
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 0.5rem 1rem;
  padding-block: 0.5rem;
  border-top: 1px solid var(--line);
  background: var(--panel);
}

.own > * {
  flex: 1 1 22rem;
}
</style>
