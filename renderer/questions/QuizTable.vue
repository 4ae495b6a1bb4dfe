<script setup lang="ts">
import type { Advice, Verdict } from '@shared/game/advice';
import type { RoundView } from '@shared/game/round';
import { type Action, INSURANCE_ACTIONS, PLAY_ACTIONS } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { computed } from 'vue';
import { hintFor } from '../coach/advice/sentence';
import ThumbRule from '../coach/advice/ThumbRule.vue';
import VerdictLine from '../coach/advice/VerdictLine.vue';
import FeltTable from '../felt/FeltTable.vue';
import { matchUp } from '../felt/words';
import { useSettings } from '../state/settings';
import { useKeys } from '../ui/keys';
import { inOrder } from '../ui/presses/in-order';
import { keyCap } from '../ui/shortcuts';
import { t, word } from '../words/language';
import ActionButtons from '../play/ActionButtons.vue';
import '../play/apron.css';
import { actionKeyMap } from '../play/action-keys';

/** One decision asked on the felt with nothing at stake, and then its verdict and reason. */
const { view, answer, onChoose } = defineProps<{
  rules: Rules;
  view: RoundView | null;
  answer?: { advice: Advice; verdict: Verdict };
  /** Under the question, and then beside the verdict. */
  note?: string;
  /** Settles once `answer` is given. */
  onChoose: (action: Action) => Promise<void>;
}>();
const emit = defineEmits<{ next: [] }>();

const settings = useSettings();
const inTurn = inOrder();
const turn = computed(() => view?.turn ?? null);

const blocked = (action: Action): string | null =>
  turn.value ? turn.value.blocked[action] && word(turn.value.blocked[action]) : t('learn.wait');

/** A press is for the hand that was on show. */
function aboutThisHand(press: () => unknown): void {
  const asked = view;
  void inTurn(() => view === asked && press());
}

const give = (action: Action): unknown => answer || blocked(action) || onChoose(action);
const choose = (action: Action): void => aboutThisHand(() => give(action));
const next = (): void => aboutThisHand(() => answer && emit('next'));

useKeys(() => ({
  ...actionKeyMap(choose),
  space: () => aboutThisHand(() => (answer ? emit('next') : give('hit'))),
}));
</script>

<template>
  <FeltTable :rules :view :pace="settings.pace" :look="settings.look" />

  <footer class="apron">
    <div class="commentary" aria-live="polite">
      <template v-if="view && answer">
        <p>
          <VerdictLine :verdict="answer.verdict" />
          <span class="quiet">{{ note }}</span>
        </p>
        <p class="quiet small">
          {{ hintFor(answer.advice, view, answer.verdict.action) }}
          <ThumbRule :rules :view :advice="answer.advice" />
        </p>
      </template>
      <template v-else-if="view">
        <p>
          {{
            turn?.kind === 'insurance'
              ? t('learn.insurance')
              : t('learn.question', { position: matchUp(view) })
          }}
        </p>
        <p class="quiet small">{{ note }} {{ t('learn.noStake') }}</p>
      </template>
    </div>
    <div class="controls">
      <ActionButtons
        :actions="turn?.kind === 'insurance' ? INSURANCE_ACTIONS : PLAY_ACTIONS"
        :blocked
        :turn
        :resting="Boolean(answer)"
        :values="answer?.advice.values"
        @press="choose"
      />
      <button
        class="button key next"
        :class="answer ? 'primary' : 'unavailable'"
        :aria-disabled="!answer"
        aria-keyshortcuts="Space"
        data-home
        :title="answer ? undefined : t('learn.chooseFirst')"
        @click="next"
      >
        {{ t('learn.next') }} <kbd v-if="answer" aria-hidden="true">{{ keyCap('Space') }}</kbd>
      </button>
    </div>
  </footer>
</template>

<style scoped>
.commentary {
  display: grid;
  align-content: center;
  min-height: 2.75rem;
  line-height: 1.25;
  margin-bottom: 0.7rem;
  text-align: center;
}

.controls {
  display: grid;
  grid-template-columns: minmax(0, 44rem) minmax(9.5rem, max-content);
  justify-content: center;
  gap: 1.2rem;
}

.next {
  font-size: 1.1rem;
  font-weight: 700;
}

.thumb {
  color: var(--accent-bright);
}

@media (orientation: portrait) {
  .commentary {
    --small: 1rem;

    min-height: 5.2rem;
    font-size: 1.15rem;
  }
}

/* A third line would take its room from the felt. */
@media (height <= 560px) {
  .thumb {
    display: none;
  }
}
</style>
