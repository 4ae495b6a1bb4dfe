<script setup lang="ts">
import { rankOf } from '@shared/cards';
import { type Message, say } from '@shared/messages/message';
import { ref, shallowRef, useId, watch } from 'vue';
import { useBoard } from '../state/board';
import { t, word } from '../words/language';
import { rankText, readPosition, writePosition } from './notation';

const emit = defineEmits<{ escape: [] }>();
const board = useBoard();
const id = useId();
const text = ref('');
const note = shallowRef<{ says: Message; wrong: boolean } | null>(null);
/** The layout that the text made, which must not write over it. */
let typed: unknown = null;

watch(
  () => board.layout,
  (layout) => {
    if (layout === typed) return;
    text.value = writePosition(layout);
    note.value = null;
  },
  { immediate: true },
);

function onInput(): void {
  const reading = readPosition(text.value);
  note.value = null;
  if ('problem' in reading) return;
  const { typical, ...cards } = reading;
  const layout = { rules: board.layout.rules, dealt: board.layout.dealt, ...cards };
  typed = layout;
  board.lay(layout);
  const [first, second] = cards.hand.map(rankOf).map(rankText);
  if (typical) note.value = { says: say('typed.typical', { first, second }), wrong: false };
}

/** Half a position is no mistake while it is still being typed. */
function check(): boolean {
  const reading = readPosition(text.value);
  if ('problem' in reading) note.value = { says: reading.problem, wrong: true };
  return !('problem' in reading);
}

function onEnter(): void {
  if (check()) document.querySelector<HTMLElement>('[data-after-typing]')?.focus({ preventScroll: true });
}
</script>

<template>
  <div>
    <div class="field inline">
      <label class="caps" :for="id">{{ t('typed.label') }}</label>
      <input
        :id
        v-model="text"
        class="input"
        maxlength="200"
        autocomplete="off"
        :aria-describedby="`${id}-note`"
        :aria-invalid="note?.wrong"
        :data-home="board.lines.all.length === 0 || undefined"
        @focus="($event.target as HTMLInputElement).select()"
        @input="onInput"
        @change="check"
        @keydown.enter.prevent="onEnter"
        @keydown.esc="emit('escape')"
      />
    </div>
    <p :id="`${id}-note`" :class="note?.wrong ? 'loss' : 'quiet'" aria-live="polite">
      {{ note ? word(note.says) : t('typed.examples') }}
    </p>
  </div>
</template>

<style scoped>
input {
  flex: 1;
  font-weight: 650;
}

p {
  margin-top: 0.2rem;
  font-size: var(--tiny);
  font-variant-numeric: normal;
}
</style>
