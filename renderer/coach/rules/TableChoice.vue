<script setup lang="ts">
defineProps<{ group: string; name: string; chosen: boolean }>();
const emit = defineEmits<{ choose: [] }>();
</script>

<template>
  <label :class="{ chosen }">
    <span class="name">
      <input
        type="radio"
        :name="group"
        :checked="chosen"
        :data-home="chosen || undefined"
        @change="emit('choose')"
      />
      <b>{{ name }}</b>
    </span>
    <slot />
  </label>
</template>

<style scoped>
label {
  display: grid;
  grid-template-rows: auto 1fr;
  padding: 0.55rem 0.8rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  cursor: pointer;
}

.name {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  min-height: calc(var(--touch, 0px) - 1.1rem);
}

input {
  margin: 0;
  outline: none;
}

label:has(:focus-visible) {
  outline: 2px solid var(--text);
}

.chosen {
  border-color: var(--accent);
}

@media (forced-colors: active) {
  .chosen {
    outline: 2px solid Highlight;
  }
}
</style>
