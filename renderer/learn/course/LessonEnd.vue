<script setup lang="ts">
import { CircleCheck, RotateCcw } from '@lucide/vue';

defineProps<{ passed: boolean; title: string; text: string }>();
</script>

<template>
  <div class="page end">
    <div class="stack" role="status">
      <component :is="passed ? CircleCheck : RotateCcw" class="emblem" :class="passed ? 'gain' : 'quiet'" />
      <h3>{{ title }}</h3>
      <p class="quiet">{{ text }}</p>
    </div>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.end {
  display: grid;
  place-content: safe center;
  gap: 1.4rem;
  min-height: 0;
  text-align: center;
}

.stack {
  justify-items: center;
}

.emblem {
  font-size: 3.4rem;
  stroke-width: 1.4;
}

h3 {
  font-size: 1.45rem;
}

p {
  max-width: 34rem;
}

.row {
  align-items: stretch;
  justify-content: center;
}
</style>
