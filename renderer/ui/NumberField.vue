<script setup lang="ts">
import { NumberFieldInput, NumberFieldRoot } from 'reka-ui';
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import { wording } from '../words/language';

/** A whole number in the language in use. What is none stays text, for the owner of the field to refuse. */
defineOptions({ inheritAttrs: false });
const props = defineProps<{
  modelValue: number | string;
  /** They bound the arrow keys, and never change what is typed. */
  min?: number;
  max?: number;
  /** Nothing is passed on before Enter, or before the field is left. */
  lazy?: boolean;
}>();
const emit = defineEmits<{ 'update:modelValue': [entry: number | string] }>();
const input = useTemplateRef('input');
const field = (): HTMLInputElement => input.value?.$el;

/** The library skips a thousands mark wherever it stands, and would read an English "10,5" as 105. */
const MARKED_BY_THOUSANDS = /^\p{Nd}*$|^[+−-]?\p{Nd}+(?:(?:[\s.,'’٬]\p{Nd}{2,3})*[\s.,'’٬]\p{Nd}{3})?$/u;
const SAME_IN_EVERY_LANGUAGE = /^(?:[+-]?\d+)?$/;

/** What is being typed, which nothing but another number may write over. */
const draft = ref<string | null>(null);

function pass(entry: number | string): void {
  if (entry !== props.modelValue) emit('update:modelValue', entry);
}

function onInput(): void {
  const text = (draft.value = field().value.replace('−', '-'));
  if (!props.lazy && SAME_IN_EVERY_LANGUAGE.test(text)) pass(text && Number(text));
}

async function take(read = NaN): Promise<void> {
  const text = field().value.trim();
  draft.value = null;
  pass(MARKED_BY_THOUSANDS.test(text) && Number.isInteger(read) ? read : text);
  // The library now wipes what it has no number for.
  await nextTick();
  if (input.value && typeof props.modelValue === 'string') field().value = props.modelValue;
}

watch(
  () => props.modelValue,
  (entry) => {
    if (Number(entry) !== Number(draft.value)) draft.value = null;
  },
);

defineExpose({
  focus: () => field().focus(),
  /** Puts back the last entry. */
  async abandon() {
    draft.value = null;
    await nextTick();
  },
});
</script>

<template>
  <!-- Left to itself, the library drops keys that fit no number, so "2k" is 2, and makes Home and End numbers. -->
  <NumberFieldRoot
    v-slot="{ textValue }"
    class="number-field"
    :model-value="typeof modelValue === 'number' ? modelValue : null"
    :locale="wording.numbers"
    :min
    :max
    allow-invalid
    disable-wheel-change
    @update:model-value="take"
    @beforeinput.capture.stop
    @keydown.home.end.capture.stop
  >
    <NumberFieldInput
      v-bind="$attrs"
      ref="input"
      inputmode="numeric"
      :aria-roledescription="undefined"
      :value="draft ?? (typeof modelValue === 'string' ? modelValue : textValue)"
      @input="onInput"
    />
  </NumberFieldRoot>
</template>

<style scoped>
.number-field {
  display: contents;
}
</style>
