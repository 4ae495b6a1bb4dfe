<script setup lang="ts">
import { ACE } from '@shared/cards';
import { type CellAddress, cellKey, type RowKind, ROWS_BY_KIND } from '@shared/chart';
import { type CellMastery, type Mastery, MASTERY_LEVELS } from '@shared/drills';
import type { Rules } from '@shared/rules';
import { computed, shallowRef } from 'vue';
import { cellName } from '../../coach/chart-words';
import ChartGrid, { type CellLook } from '../../coach/ChartGrid.vue';
import { useShell } from '../../state/shell';
import { t } from '../../words/language';
import MasteryFigure from './MasteryFigure.vue';

const { mastery } = defineProps<{ rules: Rules; mastery?: Mastery }>();
const shell = useShell();

const INSURANCE: CellAddress = { row: 'insurance', up: ACE };
const KINDS = Object.keys(ROWS_BY_KIND) as RowKind[];
const MARKS: Record<CellMastery['level'], Omit<CellLook, 'meaning'>> = {
  solid: { text: '✓', background: '#1d6b45' },
  learning: { text: '~', background: '#6b5a1f' },
  weak: { text: '×', background: '#b5322c' },
};

const byCell = computed(() => new Map(mastery?.cells.map((cell) => [cellKey(cell), cell])));
const chosen = shallowRef<CellAddress>();
const weakest = computed(() =>
  mastery?.cells
    .filter(({ level }) => level === 'weak')
    .sort((a, b) => b.wrong - a.wrong)
    .at(0),
);
const cell = computed(
  () => chosen.value ?? (weakest.value && { row: weakest.value.row, up: weakest.value.up }),
);

function look(address: CellAddress): CellLook {
  const found = byCell.value.get(cellKey(address));
  if (!found) return { text: '', meaning: t('mastery.unmet') };
  const { level, right, wrong } = found;
  return { ...MARKS[level], meaning: t('mastery.record', { level, right, wrong }) };
}
</script>

<template>
  <section class="panel stack" :aria-busy="!mastery">
    <header>
      <div>
        <h2>{{ t('mastery.title') }}</h2>
        <p class="quiet small">{{ t('mastery.about') }}</p>
        <p class="row small legend">
          <span v-for="level in MASTERY_LEVELS" :key="level">
            <b :style="{ background: MARKS[level].background }" aria-hidden="true">{{ MARKS[level].text }}</b>
            {{ t(`mastery.level.${level}`) }}
          </span>
          <span><b aria-hidden="true" /> {{ t('mastery.unmet') }}</span>
        </p>
      </div>
      <MasteryFigure :mastery />
    </header>

    <div class="detail row" aria-live="polite">
      <template v-if="cell">
        <p>{{ t('chart.cellSays', { cell: cellName(cell), meaning: look(cell).meaning }) }}</p>
        <button class="button push-right" @click="shell.practise(rules, cell)">
          {{ t('mastery.practise') }}
        </button>
      </template>
      <p v-else class="quiet">{{ t('mastery.choose') }}</p>
    </div>

    <div class="grids">
      <div v-for="kind in KINDS" :key="kind" :class="kind">
        <h3 class="caps">{{ t(`kind.${kind}`) }}</h3>
        <ChartGrid
          :caption="t(`kind.${kind}`)"
          :rows="ROWS_BY_KIND[kind]"
          :look
          :marked="cell"
          @choose="chosen = $event"
        />
      </div>
      <button
        class="button insurance small legend"
        :aria-pressed="cell?.row === 'insurance'"
        :aria-label="t('chart.cellSays', { cell: t('row.insurance'), meaning: look(INSURANCE).meaning })"
        @click="chosen = INSURANCE"
      >
        <b :style="{ background: look(INSURANCE).background }">{{ look(INSURANCE).text }}</b>
        {{ t('row.insurance') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: 1.5rem;
}

p.legend {
  gap: 0.2rem 1rem;
  margin-top: 0.6rem;
}

.legend b {
  display: inline-block;
  width: 1.6rem;
  height: 1.3rem;
  border: 1px solid var(--line);
  border-radius: 2px;
  background: var(--raised);
  color: var(--text);
  line-height: 1.2rem;
  text-align: center;
  vertical-align: middle;
}

/* Stays in sight, since the grids may be taller than the window. */
.detail {
  position: sticky;
  top: -0.8rem;
  z-index: 1;
  flex-wrap: nowrap;
  min-height: 3.3rem;
  padding: 0.5rem 0.5rem 0.5rem 0.9rem;
  border-radius: var(--radius);
  background: var(--ground);
}

.grids {
  display: grid;
  grid-template: 'hard soft pair' auto 'hard insurance insurance' 1fr / 1fr 1fr 1fr;
  gap: 0.8rem;
}

.grids :deep(button) {
  scroll-margin-top: 4rem;
}

.hard {
  grid-area: hard;
}

.insurance {
  grid-area: insurance;
  place-self: start;
  margin-left: 2.6rem;
}

@media (max-width: 760px) {
  .grids {
    grid-template: 'hard soft' auto 'hard pair' auto 'insurance pair' 1fr / 1fr 1fr;
  }

  .pair {
    grid-area: pair;
  }
}

@media (forced-colors: active) {
  .grids :deep(td button) {
    border: 1px dotted;
  }
}
</style>
