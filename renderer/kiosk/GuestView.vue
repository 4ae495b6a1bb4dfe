<script setup lang="ts">
import type { KioskSettings } from '@shared/settings';
import { computed, shallowRef, watch } from 'vue';
import { credits, signedCredits, toneOf } from '../format';
import PlayArea from '../table/PlayArea.vue';
import RulesDialog from '../table/RulesDialog.vue';
import { useTable } from '../table/store';
import ModalDialog from '../ui/ModalDialog.vue';

const COUNTDOWN_SECONDS = 10;
const SCORE_SECONDS = 8;

const { settings, idle } = defineProps<{ settings: KioskSettings; idle: number }>();
const emit = defineEmits<{ again: []; leave: [] }>();
const dialog = defineModel<'rules' | 'score' | null>({ required: true });
const table = useTable();

const secondsLeft = computed(
  () => (dialog.value === 'score' ? SCORE_SECONDS : settings.idleSeconds + COUNTDOWN_SECONDS) - idle,
);
watch(secondsLeft, (left) => left <= 0 && emit('leave'));

// Stakes in an unfinished round are handed back, since the guest never saw it out.
const finalCredits = computed(
  () => table.committed.bankroll + (table.committed.round?.turn ? table.committed.round.staked : 0),
);
const gain = computed(() => finalCredits.value - settings.credits);

/** The dialog outlasts the touch that answers it, so that the touch presses nothing beneath. */
const countingDown = shallowRef(false);
watch(
  () => dialog.value !== 'score' && idle >= settings.idleSeconds,
  (idling) => (idling ? (countingDown.value = true) : setTimeout(() => (countingDown.value = false), 500)),
);
</script>

<template>
  <PlayArea guest :venue="settings.venue">
    <template #broke>
      <p>You are out of credits.</p>
      <button class="button primary" @click="emit('again')">Play again</button>
    </template>
  </PlayArea>

  <RulesDialog v-if="dialog === 'rules'" :rules="table.rules" @close="dialog = null" />
  <ModalDialog v-if="dialog === 'score'" title="Thanks for playing" insistent>
    <p class="big figures">{{ credits(finalCredits) }} <small class="quiet">credits</small></p>
    <p class="centred">
      <b :class="toneOf(gain)">{{ signedCredits(gain) }}</b> on the {{ credits(settings.credits) }} you
      started with
    </p>
    <template #buttons>
      <button class="button" @click="dialog = null">Keep playing</button>
      <button class="button" @click="emit('again')">Play again</button>
      <button class="button primary" data-home @click="emit('leave')">Done</button>
    </template>
  </ModalDialog>
  <ModalDialog v-else-if="countingDown" title="Still playing?" insistent>
    <p class="big figures" role="timer">{{ Math.min(secondsLeft, COUNTDOWN_SECONDS) }}</p>
    <p class="centred">Touch anywhere to keep your game.</p>
    <template #buttons
      ><button class="button primary" @click="countingDown = false">Keep playing</button></template
    >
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
