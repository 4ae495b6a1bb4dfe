<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import type { KioskStatus } from '@shared/ipc/desktop';
import { CHALLENGE_ROUNDS } from '@shared/ipc/guests';
import { useTimeoutFn } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import RulesDialog from '../../coach/rules/RulesDialog.vue';
import PlayArea from '../../play/PlayArea.vue';
import { useTable } from '../../state/table';
import ModalDialog from '../../ui/ModalDialog.vue';
import { t } from '../../words/language';
import type { ChallengeProgress } from './challenge';
import ChallengeEnding from './ChallengeEnding.vue';
import ChallengeWelcome from './ChallengeWelcome.vue';
import FreePlayScore from './FreePlayScore.vue';
import { type GuestScreen, hidesTable } from './guest-screens';
import GuestIntro from './GuestIntro.vue';
import TrueOdds from './TrueOdds.vue';

const COUNTDOWN_SECONDS = 10;
const SCORE_SECONDS = 25;
/** Reading is not idling, but a page that nobody closes must still end. */
const READING_SECONDS: Partial<Record<GuestScreen, number>> = { rules: 180, intro: 30, ending: 45 };
/** An ended game that nobody touches for this long has been left behind. A challenge's ending takes longer to read. */
const LEFT_BEHIND_SECONDS = { challenge: 30, free: 15 };
/** Time to see how the last round went. */
const LAST_ROUND_MS = 3500;

const { status, challenge, idle } = defineProps<{
  status: KioskStatus;
  challenge: ChallengeProgress | null;
  idle: number;
}>();
const emit = defineEmits<{ again: []; nextGuest: []; leave: [] }>();
const screen = defineModel<GuestScreen>({ required: true });
const table = useTable();

const secondsLeft = computed(() => {
  if (screen.value === 'score') return SCORE_SECONDS - idle;
  return status.settings.idleSeconds + (READING_SECONDS[screen.value] ?? 0) + COUNTDOWN_SECONDS - idle;
});
watch(secondsLeft, (left) => left <= 0 && emit('leave'));

// The score counts cards that may still be on their way.
watch(screen, (open) => (open === 'score' || open === 'ending') && table.skip());

const over = computed(() => challenge?.finished === CHALLENGE_ROUNDS);
const result = useTemplateRef('result');
// By its button, so that a tap which was on its way there counts as the second half of that press.
const lastLook = useTimeoutFn(() => result.value?.click(), LAST_ROUND_MS, { immediate: false });
watch(
  () => over.value && screen.value === 'table',
  (due) => (due ? lastLook.start() : lastLook.stop()),
  { immediate: true },
);

const ended = computed(
  () => screen.value === 'ending' || screen.value === 'score' || (challenge ? over.value : table.broke),
);
/** Remembered, since the passer-by's own touch ends the idling before it presses anything. */
let leftBehind = false;
watch([ended, () => idle], ([hasEnded, seconds]) => {
  leftBehind = hasEnded && (leftBehind || seconds >= LEFT_BEHIND_SECONDS[challenge ? 'challenge' : 'free']);
});

function playAgain(): void {
  if (leftBehind) emit('nextGuest');
  else emit('again');
}

const idling = computed(() => screen.value !== 'score' && secondsLeft.value <= COUNTDOWN_SECONDS);
</script>

<template>
  <PlayArea
    v-if="!hidesTable(screen)"
    guest
    :inert="screen !== 'table'"
    :venue="status.settings.venue"
    :top-up="challenge !== null"
    @refill="challenge ? table.topUp() : playAgain()"
  >
    <template #felt>
      <button
        v-if="!challenge && table.committed.revision === 0"
        class="button show-me"
        @click="screen = 'intro'"
      >
        <GraduationCap /> {{ t('intro.offer') }}
      </button>
    </template>
    <template v-if="over" #closing>
      <button ref="result" class="button key primary result" data-home @click="screen = 'ending'">
        {{ t('challenge.result') }}
      </button>
    </template>
  </PlayArea>

  <ChallengeWelcome v-if="screen === 'welcome'" @show="screen = 'intro'" @start="screen = 'table'" />
  <GuestIntro v-else-if="screen === 'intro'" :rules="table.rules" @done="screen = 'table'" />
  <RulesDialog v-else-if="screen === 'rules'" :rules="table.rules" modeless @close="screen = 'table'">
    <TrueOdds />
  </RulesDialog>
  <ChallengeEnding
    v-else-if="screen === 'ending'"
    :over
    @resume="screen = 'table'"
    @again="playAgain"
    @leave="emit('leave')"
  />
  <FreePlayScore
    v-else-if="screen === 'score'"
    :started-with="status.guestCredits"
    @resume="screen = 'table'"
    @again="playAgain"
    @leave="emit('leave')"
  />
  <ModalDialog v-if="idling" :title="t('guest.stillPlaying')" insistent>
    <p class="big figures" role="timer">{{ Math.min(secondsLeft, COUNTDOWN_SECONDS) }}</p>
    <p class="centred">{{ t('guest.touchToKeep') }}</p>
    <template #buttons
      ><button class="button primary">{{ t('guest.keepPlaying') }}</button></template
    >
  </ModalDialog>
</template>

<style scoped>
.show-me {
  position: absolute;
  top: 58%;
  left: 50%;
  translate: -50% -50%;
  z-index: 40;
  border-color: var(--accent);
  color: var(--accent-bright);
  font-size: 1.2rem;
  box-shadow: 0 0.4rem 1.2rem #0007;
}

.result {
  width: 26rem;
  height: var(--key-height);
  font-size: 1.5rem;
}
</style>
