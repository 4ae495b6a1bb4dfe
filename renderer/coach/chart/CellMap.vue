<script setup lang="ts">
import { ACE } from '@shared/game/cards';
import { type CellAddress, type RowKind, ROWS_BY_KIND } from '@shared/game/chart';
import { t } from '../../words/language';
import ChartGrid, { type CellLook } from './ChartGrid.vue';

/** Every cell of the chart with the player's record in it, under a line about the marked one. */
defineProps<{
  look: (cell: CellAddress) => CellLook;
  marked?: CellAddress;
  /** Names a grid for a screen reader, where its heading is not enough. */
  caption?: (heading: string) => string;
}>();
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
        :caption="caption?.(t(`kind.${kind}`)) ?? t(`kind.${kind}`)"
        :rows="ROWS_BY_KIND[kind]"
        :look
        :marked
        @choose="emit('choose', $event)"
      />
    </div>
    <div class="insurance">
      <slot
        name="insurance"
        v-bind="look(INSURANCE)"
        :pressed="marked?.row === 'insurance'"
        :choose="() => emit('choose', INSURANCE)"
      />
    </div>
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
