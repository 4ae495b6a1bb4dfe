<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import ChartExport from '../coach/chart/ChartExport.vue';
import { useBoard } from './board';
import { useShell } from '../state/shell';
import { t } from '../words/language';
import PositionField from './PositionField.vue';

const emit = defineEmits<{ back: [] }>();
const [board, shell] = [useBoard(), useShell()];
</script>

<template>
  <div class="row top">
    <button v-if="shell.beforeBoard" class="button" aria-keyshortcuts="Escape" @click="emit('back')">
      <ArrowLeft /> {{ t('board.back', { screen: t(`screen.${shell.beforeBoard}`) }) }}
    </button>
    <PositionField class="typed" @escape="emit('back')" />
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
