<script setup lang="ts">
import { type Hundredths, toCredits } from '@shared/money';
import type { Box } from '@shared/round';
import { ref } from 'vue';
import { keyOf } from '../ui/shortcuts';
import { credits } from '../words/format';
import { focusHome } from '../ui/focus';
import { t } from '../words/language';

/** `input` is how a bet can be made now; null is a box that only shows. */
defineProps<{
  box: Box;
  amount: Hundredths;
  input: 'chips' | 'chips-or-typing' | null;
  live: boolean;
}>();
const emit = defineEmits<{ press: []; type: [text: string] }>();

/** What is being typed. Until it is entered, nothing else may write to the field. */
const draft = ref<string | null>(null);

function enter(): void {
  if (draft.value !== null) emit('type', draft.value);
  draft.value = null;
}

function abandon(): void {
  draft.value = null;
  focusHome();
}
</script>

<template>
  <div class="box">
    <button
      v-if="live"
      class="ring"
      :class="{ open: input }"
      :aria-label="amount > 0 ? t('box.withBet', { box, amount: credits(amount) }) : t('box.empty', { box })"
      :aria-disabled="!input"
      :aria-keyshortcuts="keyOf('addChip', box - 1)"
      @click="emit('press')"
    >
      {{ box }}
    </button>
    <div v-else class="ring" aria-hidden="true">{{ box }}</div>

    <input
      v-if="input === 'chips-or-typing'"
      class="amount"
      inputmode="numeric"
      :placeholder="t('box.placeholder')"
      maxlength="8"
      :aria-label="t('box.field', { box })"
      :data-bet="box"
      :value="draft ?? (amount > 0 ? toCredits(amount) : '')"
      @focus="($event.target as HTMLInputElement).select()"
      @input="draft = ($event.target as HTMLInputElement).value"
      @change="enter"
      @blur="enter"
      @keydown.enter.space.prevent="focusHome()"
      @keydown.esc="abandon"
    />
    <p v-else-if="amount > 0" class="amount figures">{{ credits(amount) }}</p>
  </div>
</template>

<style scoped>
.box {
  position: absolute;
  width: 64px;
  height: 64px;
  margin: -32px;
}

.ring {
  display: grid;
  place-items: center;
  width: 100%;
  height: 100%;
  border: 2px solid #ecd08ac4;
  border-radius: 50%;
  background: #00000017;
  box-shadow:
    inset 0 0 0 3px #0b4a2f,
    inset 0 0 0 3.7px #ecd08a70;
  color: var(--felt-ink);
  font-size: 19px;
  font-weight: 700;
  cursor: default;
}

.open {
  cursor: pointer;
}

.open:hover {
  border-color: var(--accent-bright);
  background: #ffffff14;
}

.amount {
  position: absolute;
  top: 56px;
  left: 10px;
  z-index: 30;
  width: 44px;
  height: 18px;
  padding: 0;
  border: 1px solid #ecd08a66;
  border-radius: 9px;
  background: #06231a;
  font-size: 11.5px;
  font-weight: 700;
  line-height: 16px;
  text-align: center;
}

.amount::placeholder {
  color: var(--text-quiet);
  font-weight: 400;
}
</style>
