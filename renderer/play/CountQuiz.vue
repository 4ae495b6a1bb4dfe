<script setup lang="ts">
import { Check, Minus, Plus, X } from '@lucide/vue';
import { computed, ref, useId, useTemplateRef } from 'vue';
import { useKeys } from '../ui/keys';
import NumberField from '../ui/NumberField.vue';
import { bind, keyOf } from '../ui/shortcuts';
import IconButton from '../ui/IconButton.vue';
import { t } from '../words/language';

/** It never takes the focus unasked: the digits are for the boxes until then. */
const emit = defineEmits<{ answer: [guess: number | null] }>();
const field = useTemplateRef('field');
const id = useId();
const typed = ref<number | string>('');
const refused = ref(false);

const guess = computed(() => (typeof typed.value === 'number' ? typed.value : null));

function step(by: number): void {
  typed.value = (guess.value ?? 0) + by;
  refused.value = false;
}

function check(): void {
  refused.value = guess.value === null;
  if (refused.value) field.value?.focus();
  else emit('answer', guess.value);
}

useKeys(() => bind({ quiz: () => field.value?.focus() }));
</script>

<template>
  <form class="quiz well" :aria-label="t('liveCount.mode.quiz')" @submit.prevent="check">
    <label :for="id" :class="{ refused }" aria-live="polite">
      {{ t(refused ? 'liveCount.wholeNumber' : 'liveCount.question') }}
      <kbd aria-hidden="true">{{ keyOf('quiz') }}</kbd>
    </label>
    <IconButton class="plain stepper" :icon="Minus" :label="t('common.less')" @click="step(-1)" />
    <NumberField
      :id
      ref="field"
      v-model="typed"
      class="input"
      data-signed-number
      :aria-keyshortcuts="keyOf('quiz')"
      :aria-invalid="refused"
      @input="refused = false"
      @keydown.esc.prevent="emit('answer', null)"
    />
    <IconButton class="plain stepper" :icon="Plus" :label="t('common.more')" @click="step(1)" />
    <button class="button icon" :aria-label="t('liveCount.check')" :title="t('liveCount.check')">
      <Check />
    </button>
    <IconButton class="plain" :icon="X" :label="t('liveCount.skip')" @click="emit('answer', null)" />
  </form>
</template>

<style scoped>
.quiz {
  --field-height: 2.1rem;

  display: flex;
  align-items: center;
  padding: 0.15rem 0.15rem 0.15rem 0.6rem;
  border-color: var(--accent);
}

label {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: space-between;
  gap: 0.3em;
  color: var(--accent-bright);
  font-size: var(--tiny);
  font-weight: 550;
  line-height: 1.15;
}

.refused {
  color: var(--warning);
}

.button {
  border-radius: calc(0.8 * var(--radius));
}

:deep(input) {
  flex: none;
  width: 3rem;
  padding-inline: 0;
  font-weight: 700;
  text-align: center;
}
</style>
