<script setup lang="ts">
import { X } from '@lucide/vue';
import { type CellAddress, cellKey, type RowKind, ROWS_BY_KIND } from '@shared/chart';
import { CREDIT } from '@shared/money';
import { type Action, PLAY_ACTIONS, type RoundView } from '@shared/round';
import type { Rules } from '@shared/rules';
import { lasts } from '@shared/shoe';
import { computed, ref, watch } from 'vue';
import { credits } from '../words/format';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import { ask } from '../state/ask';
import { useQuery } from '../ui/query';
import { t } from '../words/language';
import { type CellAdvice, cellAdvice, SIGNS } from './cell-advice';
import { cellName } from './chart-words';
import ChartGrid, { type CellLook } from './ChartGrid.vue';
import ValueList from './ValueList.vue';

const { rules, turn } = defineProps<{ rules: Rules; turn: RoundView['turn'] }>();
const emit = defineEmits<{ close: [] }>();

const COLOURS: Partial<Record<Action, string>> = {
  hit: '#26463a',
  stand: '#6b2f30',
  double: '#6d5716',
  split: '#2a4d7d',
  surrender: '#55505c',
};
const KINDS = Object.keys(ROWS_BY_KIND) as RowKind[];

const chart = useQuery(
  () => rules,
  () => ask('coach.chart', { rules }),
);
const kind = ref<RowKind>('hard');
const pointed = ref<CellAddress | null>(null);
const explained = computed(() => {
  const address = pointed.value ?? turn?.cell;
  return address && adviceAt(address);
});
const bet = computed(() => turn?.bet ?? 10 * CREDIT);

watch(
  () => turn?.cell.row,
  (row) => (kind.value = KINDS.find((each) => row?.startsWith(each)) ?? kind.value),
  { immediate: true },
);

function adviceAt(address: CellAddress): (CellAdvice & { name: string }) | undefined {
  const cell = chart.value?.cells[cellKey(address)];
  const inPlay = turn && cellKey(turn.cell) === cellKey(address);
  return cell && { ...cellAdvice(cell, inPlay ? turn : null), name: cellName(address) };
}

function look(address: CellAddress): CellLook {
  const advice = adviceAt(address);
  if (!advice) return { text: '', meaning: t('chart.pending') };
  return {
    text: advice.sign,
    meaning: advice.exceptions ? t('chart.depends', { meaning: advice.meaning }) : advice.meaning,
    background: COLOURS[advice.action],
  };
}
</script>

<template>
  <aside class="chart" :aria-label="t('chart.name')">
    <header>
      <ChoiceGroup
        v-model="kind"
        class="small"
        :label="t('chart.kinds')"
        hide-label
        :options="KINDS.map((each) => [each, t(`kind.${each}`)])"
      />
      <button class="button icon plain" :aria-label="t('chart.close')" @click="emit('close')"><X /></button>
    </header>
    <ChartGrid
      :caption="t(`chart.grid.${kind}`)"
      :rows="ROWS_BY_KIND[kind]"
      :look
      :marked="turn?.cell"
      @point="pointed = $event"
    />
    <p class="legend quiet">
      <span v-for="action in PLAY_ACTIONS" :key="action">
        <b :style="{ background: COLOURS[action] }">{{ SIGNS[action] }}</b> {{ t(`action.${action}`) }}
      </span>
    </p>
    <div v-if="explained" class="explained small">
      <p>
        {{ t('chart.explained', { cell: explained.name, meaning: explained.meaning }) }}
        <span class="quiet">{{ t('chart.onBet', { bet: credits(bet) }) }}</span>
      </p>
      <ValueList :values="explained.values" :bet />
      <p v-if="explained.exceptions" class="quiet">
        {{ t('chart.exceptions', { exceptions: explained.exceptions }) }}
      </p>
    </div>
    <p v-else class="quiet small">
      {{ t('chart.help') }}
      {{ lasts(rules) ? t('chart.fullShoe') : '' }}
      {{ rules.holeCard === 'peek' ? t('chart.afterPeek') : '' }}
    </p>
  </aside>
</template>

<style scoped>
.chart {
  --cell-height: clamp(1.05rem, (100vh - 25rem) / 17, 1.7rem);

  display: grid;
  flex: none;
  align-content: start;
  gap: 0.3rem;
  width: 22.5rem;
  padding: 0.4rem 0.7rem;
  overflow-y: auto;
  border-left: 1px solid var(--line);
  background: var(--panel);
}

header {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.3rem;
}

.legend {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 0.4em;
  font-size: var(--tiny);
}

.legend b {
  padding: 0 0.3em;
  border-radius: 2px;
  color: var(--text);
}

.explained {
  display: grid;
  gap: 0.2rem;
}

@media (orientation: portrait) {
  .chart {
    --cell-height: 1.15rem;

    width: auto;
    height: 31rem;
  }
}

@media (height <= 560px) {
  .chart {
    --cell-height: 0.85rem;

    gap: 0.15rem;
    padding-block: 0.1rem;
    line-height: 1.1;
  }
}
</style>
