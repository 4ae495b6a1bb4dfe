<script setup lang="ts">
import { ACE } from '@shared/game/cards';
import { type CellAddress, type RowKind, ROWS_BY_KIND } from '@shared/game/chart';
import ChartGrid, { type CellLook } from '../../coach/chart/ChartGrid.vue';
import { t } from '../../words/language';

/** Every cell of the chart, under a line about the marked one. */
defineProps<{ look: (cell: CellAddress) => CellLook; marked?: CellAddress }>();
const emit = defineEmits<{ choose: [cell: CellAddress] }>();

const INSURANCE: CellAddress = { row: 'insurance', up: ACE };
const KINDS = Object.keys(ROWS_BY_KIND) as RowKind[];
</script>

<template>
  <div class="detail row" aria-live="polite"><slot /></div>

  <div class="grids">
    <div v-for="kind in KINDS" :key="kind" :class="kind">
      <h3 class="caps">{{ t(`kind.${kind}`) }}</h3>
      <ChartGrid
        :caption="t(`kind.${kind}`)"
        :rows="ROWS_BY_KIND[kind]"
        :look
        :marked
        @choose="emit('choose', $event)"
      />
    </div>
    <button
      class="insurance button small"
      :aria-pressed="marked?.row === 'insurance'"
      :aria-label="t('chart.cellSays', { cell: t('row.insurance'), meaning: look(INSURANCE).meaning })"
      @click="emit('choose', INSURANCE)"
    >
      <slot name="mark" v-bind="look(INSURANCE)" /> {{ t('row.insurance') }}
    </button>
  </div>
</template>

<style scoped>
/* Stays in sight, since the grids may be taller than the window. */
.detail {
  position: sticky;
  top: -0.8rem;
  z-index: 1;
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

/* Most cells are blank, and without their shade there would be no grid. */
@media (forced-colors: active) {
  .grids :deep(td button) {
    border: 1px dotted;
  }
}

/* Three abreast, a cell would be too narrow for three digits. */
@media (max-width: 900px) {
  .grids {
    grid-template: 'hard soft' auto 'hard pair' auto 'insurance pair' 1fr / 1fr 1fr;
  }

  .pair {
    grid-area: pair;
  }
}
</style>
