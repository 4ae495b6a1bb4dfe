<script setup lang="ts">
import { type Action, ACTIONS, INSURANCE_ACTIONS, PLAY_ACTIONS } from '@shared/round';
import type { Answer, PracticeCounts } from '@shared/statistics';
import { computed, ref, shallowRef, watch } from 'vue';
import { hintFor } from '../coach/sentence';
import VerdictLine from '../coach/VerdictLine.vue';
import FeltTable from '../felt/FeltTable.vue';
import { matchUp } from '../felt/words';
import ActionButtons from '../play/ActionButtons.vue';
import { usePressGuard } from '../play/press-guard';
import { ask } from '../state/ask';
import { useSettings } from '../state/settings';
import { useShell } from '../state/shell';
import { useTable } from '../state/table';
import { focusHome } from '../ui/focus';
import { useKeys } from '../ui/keys';
import { useQuery } from '../ui/query';
import { bind, keyCap, keyOf } from '../ui/shortcuts';
import { t, word } from '../words/language';
import NothingDue from './NothingDue.vue';
import PracticeBar from './PracticeBar.vue';
import { returnInWords, sourceInWords } from './words';

const shell = useShell();
const table = useTable();
const settings = useSettings();
const guard = usePressGuard();

const subject = computed(() => ({
  ...(shell.practice ?? { rules: table.rules }),
  origin: shell.practiceOrigin,
}));
const asked = ref(0);
const offered = useQuery(
  () => [subject.value, asked.value],
  () => ask('practice.next', subject.value),
);
const oneMore = ref(false);
const finished = computed(() => (oneMore.value ? null : offered.value?.finished));
const question = computed(() => (finished.value ? undefined : offered.value));
const answer = shallowRef<Answer>();
const turn = computed(() => question.value?.view.turn ?? null);
/** Kept between questions, so that the heading does not blink. */
const counts = computed<PracticeCounts | undefined>(
  (before) => (answer.value ?? offered.value)?.counts ?? before,
);

watch(offered, () => {
  answer.value = undefined;
  oneMore.value = false;
});
// An import or its grading may bring something to practise.
watch(
  () => shell.historyVersion,
  () => finished.value && asked.value++,
);

const blocked = (action: Action): string | null =>
  turn.value ? turn.value.whyNot[action] && word(turn.value.whyNot[action]) : t('learn.wait');

async function choose(action: Action, doubled = false): Promise<void> {
  const open = question.value;
  if (!open || answer.value || blocked(action) || !guard.admit(keyOf(action), doubled)) return;
  const reply = await ask('practice.answer', { key: open.key, action });
  if (open === question.value) answer.value = reply;
}

function next(): void {
  if (answer.value && guard.admit('Space')) asked.value++;
}

const choiceKeys = bind(Object.fromEntries(ACTIONS.map((action) => [action, () => choose(action)])));
useKeys(() => (answer.value ? { space: next } : choiceKeys));
</script>

<template>
  <div class="column">
    <PracticeBar :rules="subject.rules" :cell="subject.cell" :counts />
    <NothingDue
      v-if="finished"
      :until="finished.until"
      :narrowed="Boolean(subject.cell)"
      @due="asked++"
      @more="oneMore = true"
      @widen="shell.practise(subject.rules)"
    />
    <FeltTable
      v-else
      :rules="subject.rules"
      :view="question?.view ?? null"
      :pace="settings.pace"
      :four-colour="settings.values.fourColour"
    />

    <!-- The mouse leaves the focus alone, so that Space still means what the buttons say. -->
    <footer v-if="!finished" class="bar" @mousedown.prevent="focusHome()">
      <div class="commentary" aria-live="polite">
        <template v-if="question && answer">
          <p>
            <VerdictLine :verdict="answer.verdict" />
            <span class="quiet">{{ returnInWords(answer.comesBack) }}</span>
          </p>
          <p class="quiet small">{{ hintFor(answer.advice, question.view) }}</p>
        </template>
        <template v-else-if="question">
          <p>
            {{
              turn?.kind === 'insurance'
                ? t('learn.insurance')
                : t('learn.question', { position: matchUp(question.view) })
            }}
          </p>
          <p class="quiet small">
            {{ sourceInWords(question, Boolean(subject.cell)) }}
            {{ t('learn.noStake') }}
          </p>
        </template>
      </div>
      <div class="controls">
        <ActionButtons
          :actions="turn?.kind === 'insurance' ? INSURANCE_ACTIONS : PLAY_ACTIONS"
          :blocked
          :turn
          :resting="Boolean(answer)"
          :guard
          :values="answer?.advice.values"
          plain
          @press="choose"
        />
        <button
          class="button next"
          :class="answer ? 'primary' : 'unavailable'"
          :aria-disabled="!answer || guard.holds('Space')"
          :data-refused="guard.refusal('Space')"
          aria-keyshortcuts="Space"
          data-home
          :title="answer ? undefined : t('learn.chooseFirst')"
          @click="next"
        >
          {{ t('learn.next') }} <kbd v-if="answer" aria-hidden="true">{{ keyCap('Space') }}</kbd>
        </button>
      </div>
    </footer>
  </div>
</template>

<style scoped>
footer {
  padding-bottom: 0.6rem;
}

.commentary {
  display: grid;
  align-content: center;
  min-height: 3rem;
  margin-bottom: 0.7rem;
  text-align: center;
}

.controls {
  display: grid;
  grid-template-columns: minmax(0, 41rem) minmax(9.5rem, max-content);
  justify-content: center;
  gap: 1.2rem;
}
</style>
