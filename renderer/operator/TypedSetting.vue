<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { firstOf, isBlank, overflowOf } from '../ui/typed-text';
import { word } from '../words/language';

const props = defineProps<{ label: string; stored: string; most: number }>();
const emit = defineEmits<{ type: [text: string] }>();

/** Stored at every key, since quitting ends no edit. The stored text is trimmed, so it must not write back. */
const typed = ref<string | null>(null);
const overflow = computed(() => overflowOf(typed.value?.trim() ?? '', props.most));
const id = useId();

function take(event: Event): void {
  typed.value = (event.target as HTMLInputElement).value;
  emit('type', isBlank(typed.value) ? '' : firstOf(typed.value.trim(), props.most).trim());
}
</script>

<template>
  <div class="field">
    <label class="caps" :for="id">{{ label }}</label>
    <input
      :id
      class="input"
      :aria-invalid="Boolean(overflow)"
      :aria-describedby="overflow ? `${id}-problem` : undefined"
      :value="typed ?? stored"
      @input="take"
      @blur="typed = overflow && typed"
    />
    <p v-if="overflow" :id="`${id}-problem`" class="loss small" role="alert">{{ word(overflow) }}</p>
  </div>
</template>
