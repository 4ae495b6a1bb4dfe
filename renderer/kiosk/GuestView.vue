<script setup lang="ts">
import type { Hundredths } from '@shared/money';
import type { KioskSettings } from '@shared/settings';
import { computed, shallowRef, watch } from 'vue';
import { credits, signedCredits, toneOf } from '../words/format';
import PlayArea from '../play/PlayArea.vue';
import RulesDialog from '../coach/RulesDialog.vue';
import { useTable } from '../state/table';
import ModalDialog from '../ui/ModalDialog.vue';
import { stillInPlay } from './score';

const COUNTDOWN_SECONDS = 10;
const SCORE_SECONDS = 8;
/** Reading is not idling, but a page of rules that nobody closes must still end. */
const READING_SECONDS = 180;

const { settings, idle } = defineProps<{ settings: KioskSettings; startedWith: Hundredths; idle: number }>();
const emit = defineEmits<{ again: []; leave: [] }>();
const dialog = defineModel<'rules' | 'score' | null>({ required: true });
const table = useTable();

const secondsLeft = computed(() => {
  if (dialog.value === 'score') return SCORE_SECONDS - idle;
  return settings.idleSeconds + (dialog.value === 'rules' ? READING_SECONDS : 0) + COUNTDOWN_SECONDS - idle;
});
watch(secondsLeft, (left) => left <= 0 && emit('leave'));

const handedBack = computed(() => stillInPlay(table.committed));
const finalCredits = computed(() => table.committed.bankroll + handedBack.value);
// The score counts cards that may still be on their way.
watch(dialog, (open) => open === 'score' && table.skip());

/** The dialog outlasts the touch that answers it, so that the touch presses nothing beneath. */
const countingDown = shallowRef(false);
watch(
  () => dialog.value !== 'score' && secondsLeft.value <= COUNTDOWN_SECONDS,
  (idling) => (idling ? (countingDown.value = true) : setTimeout(() => (countingDown.value = false), 500)),
);
</script>

<template>
  <PlayArea guest :venue="settings.venue" @refill="emit('again')" />

  <RulesDialog v-if="dialog === 'rules'" :rules="table.rules" @close="dialog = null" />
  <ModalDialog v-if="dialog === 'score'" title="Thanks for playing" insistent>
    <p class="big figures">{{ credits(finalCredits) }} <small class="quiet">credits</small></p>
    <p class="centred">
      <b :class="toneOf(finalCredits - startedWith)">{{ signedCredits(finalCredits - startedWith) }}</b> on
      the {{ credits(startedWith) }} you started with
    </p>
    <p v-if="handedBack > 0" class="centred quiet">That includes {{ credits(handedBack) }} still in play.</p>
    <template #buttons>
      <button class="button" @click="dialog = null">Keep playing</button>
      <button class="button" @click="emit('again')">Play again</button>
      <button class="button primary" data-home @click="emit('leave')">Done</button>
    </template>
  </ModalDialog>
  <ModalDialog v-else-if="countingDown" title="Still playing?" insistent>
    <p class="big figures" role="timer">{{ Math.min(secondsLeft, COUNTDOWN_SECONDS) }}</p>
    <p class="centred">Touch anywhere to keep your game.</p>
    <template #buttons><button class="button primary">Keep playing</button></template>
  </ModalDialog>
</template>

<style scoped>
.big,
.centred {
  text-align: center;
}

.big {
  color: var(--accent-bright);
  font-size: 3.6rem;
  font-weight: 700;
}

small {
  font-size: 1.2rem;
  font-weight: 400;
}
</style>
