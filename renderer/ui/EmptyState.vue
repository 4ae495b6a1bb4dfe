<script setup lang="ts">
import { Spade } from '@lucide/vue';

defineProps<{ title: string; text: string }>();
</script>

<template>
  <div class="empty stack">
    <Spade class="emblem" />
    <h2>{{ title }}</h2>
    <p class="quiet">{{ text }}</p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  justify-items: center;
  max-width: 30rem;
  margin: min(4rem, 7vh) auto;
  text-align: center;
}

.emblem {
  color: var(--accent);
  font-size: 2.4rem;
  stroke-width: 1.2;
}

.row {
  justify-content: center;
}
</style>
