<script setup lang="ts">
import ChartExport from '../coach/chart/ChartExport.vue';
import { useBoard } from '../state/board';
import PositionField from './PositionField.vue';

const board = useBoard();
</script>

<template>
  <div class="row top">
    <PositionField class="typed" />
    <ChartExport :rules="board.layout.rules" />
  </div>
</template>

<style scoped>
.top {
  align-items: start;
  gap: 0.4rem 0.8rem;
}

.typed {
  flex: 1 1 13rem;
}
</style>
