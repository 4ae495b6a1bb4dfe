<script setup lang="ts">
import { type Hundredths, toCredits } from '@shared/money';
import type { KioskSettings } from '@shared/settings';
import { refDebounced } from '@vueuse/core';
import { computed, watch } from 'vue';
import { credits, signedCredits, toneOf } from '../words/format';
import PlayArea from '../play/PlayArea.vue';
import RulesDialog from '../coach/RulesDialog.vue';
import { useTable } from '../state/table';
import ModalDialog from '../ui/ModalDialog.vue';
import { t } from '../words/language';
import { stillInPlay } from './score';

const COUNTDOWN_SECONDS = 10;
const SCORE_SECONDS = 8;
/** Reading is not idling, but a page of rules that nobody closes must still end. */
const READING_SECONDS = 180;
const LINGER_MS = 500;

const { settings, startedWith, idle } = defineProps<{
  settings: KioskSettings;
  startedWith: Hundredths;
  idle: number;
}>();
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
const net = computed(() => finalCredits.value - startedWith);
// The score counts cards that may still be on their way.
watch(dialog, (open) => open === 'score' && table.skip());

/** The dialog outlasts the touch that answers it, so that the touch presses nothing beneath. */
const idling = computed(() => dialog.value !== 'score' && secondsLeft.value <= COUNTDOWN_SECONDS);
const countingDown = refDebounced(idling, () => (idling.value ? 0 : LINGER_MS));
</script>

<template>
  <PlayArea guest :venue="settings.venue" @refill="emit('again')" />

  <RulesDialog v-if="dialog === 'rules'" :rules="table.rules" @close="dialog = null" />
  <ModalDialog v-if="dialog === 'score'" :title="t('guest.thanks')" insistent>
    <p class="big figures">
      {{ credits(finalCredits) }}
      <small class="quiet">{{ t('guest.credits', { count: toCredits(finalCredits) }) }}</small>
    </p>
    <p class="centred" :class="toneOf(net)">
      {{ t('guest.net', { net: signedCredits(net), start: credits(startedWith) }) }}
    </p>
    <p v-if="handedBack > 0" class="centred quiet">
      {{ t('guest.inPlay', { amount: credits(handedBack) }) }}
    </p>
    <template #buttons>
      <button class="button" @click="dialog = null">{{ t('guest.keepPlaying') }}</button>
      <button class="button" @click="emit('again')">{{ t('play.again') }}</button>
      <button class="button primary" data-home @click="emit('leave')">{{ t('common.done') }}</button>
    </template>
  </ModalDialog>
  <ModalDialog v-else-if="countingDown" :title="t('guest.stillPlaying')" insistent>
    <p class="big figures" role="timer">{{ Math.min(secondsLeft, COUNTDOWN_SECONDS) }}</p>
    <p class="centred">{{ t('guest.touchToKeep') }}</p>
    <template #buttons
      ><button class="button primary">{{ t('guest.keepPlaying') }}</button></template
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
