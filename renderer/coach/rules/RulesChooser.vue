<script setup lang="ts">
import { type BuiltIn, type Rules, sameRules, tableOf, TABLES } from '@shared/game/rules';
import { computed, useId } from 'vue';
import { ask } from '../../state/ask';
import { useQuery } from '../../ui/query';
import { t } from '../../words/language';
import { edgeInWords } from '../../words/rules';
import { describeTable, isUnnamed, namedTables } from '../../words/tables';
import RulesEditor from './RulesEditor.vue';
import TableChoice from './TableChoice.vue';

/** While a named table is being edited, its options take the place of the list. */
const { editing } = defineProps<{ editing?: boolean }>();
const emit = defineEmits<{ confirm: [] }>();
const rules = defineModel<Rules>({ required: true });
/** The last mix made under Custom, which choosing Custom brings back for as long as it has no name. */
const mix = defineModel<Rules | null>('mix', { default: null });
/** Stays set while the options happen to match a listed table. */
const customising = defineModel<boolean>('custom', { required: true });
const group = useId();

const isChosen = (listed: Rules): boolean => !customising.value && sameRules(listed, rules.value);

const builtIn = (Object.entries(TABLES) as [BuiltIn, Rules][]).map(([name, preset]) => ({
  name,
  preset,
  edge: useQuery(
    () => preset,
    async () => (await ask('coach.chart', { rules: preset }))?.edge,
  ),
}));

const own = computed(() =>
  editing || customising.value || tableOf(rules.value) === 'custom' ? rules.value : null,
);
const ownEdge = useQuery(
  () => own.value,
  async (mixed) => (mixed ? (await ask('coach.chart', { rules: mixed, latestOnly: true }))?.edge : undefined),
);
const edgeText = (edge?: number): string => (edge === undefined ? '…' : edgeInWords(edge));

function choose(next: Rules, custom: boolean): void {
  const mixed = custom ? next : rules.value;
  if (isUnnamed(mixed)) mix.value = mixed;
  rules.value = next;
  customising.value = custom;
}
</script>

<template>
  <fieldset v-if="!editing" class="tables" @keydown.enter.prevent="emit('confirm')">
    <legend class="unseen">{{ t('common.table') }}</legend>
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
        @choose="choose(mix && isUnnamed(mix) ? mix : rules, true)"
      />
      <span v-if="!own && namedTables.length === 0" class="quiet small">{{ t('chooser.custom') }}</span>
    </div>
  </fieldset>
  <RulesEditor
    v-if="editing || customising"
    :model-value="rules"
    @update:model-value="editing ? (rules = $event) : choose($event, true)"
  />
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
