<script setup lang="ts">
import type { Hundredths } from '@shared/money';
import { computed } from 'vue';
import { chipsFor } from './chips';
import PokerChip from './PokerChip.vue';

const { amount } = defineProps<{ amount: Hundredths }>();
const chips = computed(() => chipsFor(amount));
// A tall stack is pressed together, so that it stays clear of the label above.
const rise = computed(() => Math.min(4, 20 / chips.value.length));
</script>

<template>
  <div class="chips">
    <PokerChip
      v-for="(value, level) in chips"
      :key="level"
      :value
      :turn="level * 17"
      :style="{ top: `${-level * rise}px` }"
    />
  </div>
</template>

<style scoped>
.chips {
  width: 40px;
  height: 40px;
  border-radius: 50%;
  box-shadow: 0 4px 6px #0007;
}

svg {
  position: absolute;
  width: 40px;
}
</style>
