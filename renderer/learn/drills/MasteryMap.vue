<script setup lang="ts">
import { type CellAddress, cellKey } from '@shared/game/chart';
import { type CellMastery, type Mastery, MASTERY_LEVELS } from '@shared/ipc/drills';
import type { Rules } from '@shared/game/rules';
import { computed, shallowRef } from 'vue';
import CellMap from '../../coach/chart/CellMap.vue';
import { cellName } from '../../coach/chart/chart-words';
import type { CellLook } from '../../coach/chart/ChartGrid.vue';
import { ADDRESS, usePlaces } from '../../state/places';
import { t } from '../../words/language';
import MasteryFigure from './MasteryFigure.vue';

const { mastery } = defineProps<{ rules: Rules; mastery?: Mastery }>();
const places = usePlaces();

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

    <CellMap :look :marked="cell" @choose="chosen = $event">
      <template v-if="cell">
        <p class="said">{{ t('chart.cellSays', { cell: cellName(cell), meaning: look(cell).meaning }) }}</p>
        <button class="button push-right" @click="places.go(ADDRESS.practice(cell))">
          {{ t('mastery.practise') }}
        </button>
      </template>
      <p v-else class="quiet">{{ t('mastery.choose') }}</p>

      <template #insurance="{ text, meaning, background, pressed, choose }">
        <button
          class="button small legend"
          :aria-pressed="pressed"
          :aria-label="t('chart.cellSays', { cell: t('row.insurance'), meaning })"
          @click="choose"
        >
          <b :style="{ background }">{{ text }}</b>
          {{ t('row.insurance') }}
        </button>
      </template>
    </CellMap>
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

/* Wraps beside its button, so that the grids stay put. */
.said {
  flex: 1;
}
</style>
