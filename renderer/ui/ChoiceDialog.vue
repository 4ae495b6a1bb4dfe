<script setup lang="ts" generic="Value">
import ModalDialog from './ModalDialog.vue';

/** A question that one press answers. */
defineProps<{ title: string; text?: string; choices: { value: Value; name: string; about: string }[] }>();
const emit = defineEmits<{ choose: [value: Value]; close: [] }>();

function choose(value: Value): void {
  emit('close');
  emit('choose', value);
}
</script>

<template>
  <ModalDialog :title @close="emit('close')">
    <p v-if="text">{{ text }}</p>
    <button
      v-for="({ value, name, about }, at) in choices"
      :key="at"
      class="button"
      :data-home="at === 0 || undefined"
      @click="choose(value)"
    >
      <b>{{ name }}</b> <span class="quiet small">{{ about }}</span>
    </button>
  </ModalDialog>
</template>

<style scoped>
.button {
  display: grid;
  justify-content: start;
  gap: 0;
  padding-block: 0.6rem;
  font-weight: 400;
  text-align: start;
  white-space: normal;
}
</style>
