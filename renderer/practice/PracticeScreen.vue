<script setup lang="ts">
import { X } from '@lucide/vue';
import { type Action, INSURANCE_ACTIONS, PLAY_ACTIONS } from '@shared/round';
import type { Rules } from '@shared/rules';
import type { Answer } from '@shared/statistics';
import { computed, ref, shallowRef, watch } from 'vue';
import { cellName } from '../coach/chart-words';
import { hintFor } from '../coach/sentence';
import FeltTable from '../felt/FeltTable.vue';
import { matchUp } from '../felt/words';
import { counted, credits, number } from '../format';
import { useTableChoices } from '../history/tables';
import VerdictLine from '../history/VerdictLine.vue';
import { useSettings } from '../settings/store';
import { useShell } from '../shell/store';
import { ACTION_KEYS, actionKeyMap } from '../table/action-keys';
import ActionButtons from '../table/ActionButtons.vue';
import { usePressGuard } from '../table/press-guard';
import { useTable } from '../table/store';
import { focusHome } from '../ui/focus';
import { useKeys } from '../ui/keys';
import { ask } from '../ui/notices';
import { useQuery } from '../ui/query';
import SelectField from '../ui/SelectField.vue';

const shell = useShell();
const table = useTable();
const settings = useSettings();
const guard = usePressGuard();

const subject = computed(() => shell.practice ?? { rules: table.rules, cell: undefined });
const tables = useTableChoices(() => [subject.value.rules, table.rules]);
const asked = ref(0);
const question = useQuery(
  () => [subject.value, asked.value],
  () => ask('practice.next', subject.value),
);
const answer = shallowRef<Answer>();
const turn = computed(() => question.value?.view.turn ?? null);
/** Kept between questions, so that the heading does not blink. */
const counts = shallowRef(question.value?.counts);
watch(question, (next) => {
  answer.value = undefined;
  counts.value = next?.counts ?? counts.value;
});

const blocked = (action: Action): string | null =>
  turn.value ? turn.value.blocked[action] : 'Wait for the cards.';

async function choose(action: Action, doubled = false): Promise<void> {
  const open = question.value;
  if (!open || answer.value || blocked(action) || !guard.admit(ACTION_KEYS[action], doubled)) return;
  const reply = await ask('practice.answer', { key: open.key, action });
  if (open === question.value) answer.value = reply;
}

function next(): void {
  if (answer.value && guard.admit('Space')) asked.value++;
}

/** A list that keeps the focus takes the keys, which only someone working it by keyboard wants. */
const byPointer = ref(false);

function changeTable(rules: Rules): void {
  shell.practise(rules);
  if (byPointer.value) focusHome();
}

function returnInWords(comesBack: Answer['comesBack']): string {
  if (typeof comesBack !== 'number') return comesBack === 'soon' ? 'Comes back soon' : 'Learnt: it retires';
  const minutes = comesBack / 60_000;
  return `Comes back in ${minutes < 1440 ? counted(minutes, 'minute') : counted(minutes / 1440, 'day')}`;
}

useKeys(() => (answer.value ? { space: next } : actionKeyMap(choose)));
</script>

<template>
  <div class="column">
    <header class="bar small">
      <h2 class="badge caps">Practice</h2>
      <SelectField
        class="tables"
        label="Table"
        :options="tables"
        :model-value="subject.rules"
        @update:model-value="$event && changeTable($event)"
        @pointerdown="byPointer = true"
        @keydown="byPointer = false"
      />
      <button
        v-if="subject.cell"
        class="button"
        title="Practise everything"
        @click="shell.practise(subject.rules)"
      >
        Only: {{ cellName(subject.cell) }} <X />
      </button>
      <p v-if="counts" class="quiet push-right">
        <template v-if="counts.due + counts.resting + counts.retired === 0"
          >Your mistakes at this table will be dealt here.</template
        >
        <template v-else>
          Your mistakes: {{ number(counts.due) }} due, {{ number(counts.resting) }} resting,
          {{ number(counts.retired) }} retired
        </template>
      </p>
    </header>

    <FeltTable :rules="subject.rules" :view="question?.view ?? null" :pace="settings.pace" />

    <!-- The mouse leaves the focus alone, so that Space still means what the buttons say. -->
    <footer class="bar" @mousedown.prevent="focusHome()">
      <div class="commentary" aria-live="polite">
        <template v-if="question && answer">
          <p>
            <VerdictLine :verdict="answer.verdict" />
            <span class="quiet">{{ returnInWords(answer.comesBack) }}.</span>
          </p>
          <p class="quiet small">{{ hintFor(answer.advice, question.view) }}</p>
        </template>
        <template v-else-if="question">
          <p>
            {{
              turn?.kind === 'insurance'
                ? 'The dealer shows an ace. Insurance?'
                : `${matchUp(question.view)}. What is best?`
            }}
          </p>
          <p class="quiet small">
            {{
              question.lost > 0
                ? `One of your own: this position has cost you ${credits(question.lost)}.`
                : `From this table’s chart${subject.cell ? '' : ': a close decision'}.`
            }}
            Nothing is at stake.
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
          :title="answer ? undefined : 'Choose first.'"
          @click="next"
        >
          Next <kbd v-if="answer" aria-hidden="true">Space</kbd>
        </button>
      </div>
    </footer>
  </div>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 0.8rem;
  padding-block: 0.3rem;
  white-space: nowrap;
}

.tables {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  max-width: 45%;
}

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
  grid-template-columns: minmax(0, 41rem) 8rem;
  justify-content: center;
  gap: 1.2rem;
}
</style>
