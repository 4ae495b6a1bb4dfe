<script setup lang="ts">
defineProps<{ name: string; text?: string }>();
</script>

<template>
  <div class="setting">
    <div>
      <h3>{{ name }}</h3>
      <p v-if="text" class="quiet small">{{ text }}</p>
    </div>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.setting {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: 1.5rem;
  padding-top: 0.8rem;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}

h3 {
  font-weight: 550;
}
</style>
