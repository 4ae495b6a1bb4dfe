<script setup lang="ts">
import { type Hundredths, toCredits } from '@shared/money';
import { computed, ref } from 'vue';
import { keyOf } from '../ui/shortcuts';
import { credits } from '../words/format';
import { focusHome } from '../ui/focus';
import { t } from '../words/language';
import type { PlacedBox } from './boxes';
import { moved } from './placing';

const { at, bet } = defineProps<{
  at: PlacedBox;
  /** The next round's bet, once there can be one. */
  bet?: Hundredths;
  /** How a bet can be made now, if at all. Without it, this is a ring that only shows. */
  input?: 'chips' | 'chips-or-typing' | null;
  active: boolean;
}>();
const emit = defineEmits<{ press: []; type: [text: string] }>();

const box = computed(() => at.box);
const total = computed(() => bet ?? at.total);
const amount = computed(() => bet ?? at.amount);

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
  <div
    class="box"
    :class="{ hidden: at.hidden, idle: !input && total === 0, staked: amount > 0, active }"
    :style="{ transform: moved(at), '--radius': `${at.radius}px` }"
  >
    <button
      v-if="input !== undefined"
      class="ring"
      :class="{ open: input }"
      :aria-label="total > 0 ? t('box.withBet', { box, amount: credits(total) }) : t('box.empty', { box })"
      :aria-disabled="!input"
      :aria-keyshortcuts="keyOf('addChip', box - 1)"
      @click="emit('press')"
    >
      {{ box }}
    </button>
    <div v-else class="ring" aria-hidden="true">{{ box }}</div>

    <b v-if="amount > 0" class="number" aria-hidden="true">{{ box }}</b>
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
  transition:
    transform calc(1.8 * var(--pace)) var(--glide),
    opacity var(--pace);
  will-change: transform;
}

.idle {
  opacity: 0.55;
}

.hidden:not(:focus-within) {
  opacity: 0;
  pointer-events: none;
}

.ring {
  position: absolute;
  top: calc(-1 * var(--radius));
  left: calc(-1.2 * var(--radius));
  display: grid;
  place-items: center;
  width: calc(2.4 * var(--radius));
  height: calc(2 * var(--radius));
  border: 1.6px solid #ecd08ac4;
  border-radius: 50%;
  background: #0000001f;
  color: var(--felt-ink);
  font: 700 calc(0.8 * var(--radius)) / 1 var(--display);
  cursor: default;
}

.ring::after {
  position: absolute;
  inset: 2.5px;
  border: 0.7px solid #ecd08a70;
  border-radius: 50%;
  content: '';
}

.open {
  cursor: pointer;
}

.open:hover,
.active .ring {
  border-color: var(--accent-bright);
  background: #ffedb42b;
}

.amount,
.number {
  position: absolute;
  top: calc(var(--radius) - 5px);
  height: 18px;
  border: 1px solid #c9a457;
  border-radius: 9px;
  font-size: 12px;
  font-weight: 700;
  line-height: 16px;
  text-align: center;
}

.amount {
  left: -28px;
  width: 56px;
  padding: 0;
  background: var(--felt-shade);
  color: #fbe7ad;
}

/* Chips would cover the box's number, so it moves to the tag. */
.staked .ring {
  font-size: 0;
}

.staked .amount {
  padding-left: 14px;
}

.number {
  left: -28px;
  z-index: 1;
  width: 17px;
  border-radius: 9px 0 0 9px;
  background: #c9a457;
  color: var(--on-accent);
  font-size: 10.5px;
  pointer-events: none;
}

.amount::placeholder {
  color: var(--text-quiet);
  font-size: 10.5px;
  font-weight: 400;
}
</style>
