<script setup lang="ts">
import { sum } from '@shared/game/money';
import { computed } from 'vue';
import { useBoard } from '../state/board';
import { t } from '../words/language';
import { useSplitHands } from './split-hands';

/** What changes the answer and outlasts typing, though no card shows it. */
const board = useBoard();
const hands = useSplitHands();
const gone = computed(() => sum(board.layout.dealt ?? []));
</script>

<template>
  <div v-if="hands > 1 || gone > 0" class="facts small" role="status">
    <p v-if="hands > 1" class="row">
      {{ t('typed.split', { count: hands }) }}
      <button class="link push-right" @click="hands = 1">{{ t('typed.unsplit') }}</button>
    </p>
    <p v-if="gone > 0" class="row">
      {{ t('typed.shoe', { count: gone }) }}
      <button class="link push-right" @click="board.lay({ ...board.layout, dealt: null })">
        {{ t('typed.fullShoe') }}
      </button>
    </p>
  </div>
</template>

<style scoped>
.facts {
  display: grid;
  gap: 0.3rem;
  padding: 0.45rem 0.9rem;
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  background: var(--accent-wash);
  font-weight: 550;
}

.row {
  gap: 0 0.8rem;
}
</style>
