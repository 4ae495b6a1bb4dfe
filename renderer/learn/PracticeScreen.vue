<script setup lang="ts">
import type { Action } from '@shared/game/actions';
import { type CellAddress, cellKey } from '@shared/game/chart';
import type { Rules } from '@shared/game/rules';
import type { Scope } from '@shared/player/history';
import type { Answer, PracticeCounts } from '@shared/player/statistics';
import { computed, ref, shallowRef, watch } from 'vue';
import QuizTable from '../play/QuizTable.vue';
import { ask } from '../state/ask';
import { useSchedule } from '../state/due';
import { usePlaces } from '../state/places';
import { useShell } from '../state/shell';
import { useQuery } from '../ui/query';
import NothingDue from './NothingDue.vue';
import PracticeBar from './PracticeBar.vue';
import { returnInWords, sourceInWords } from './words';

const { rules, cell, origin } = defineProps<{ rules: Rules; cell?: CellAddress; origin?: Scope['origin'] }>();
const shell = useShell();
const places = usePlaces();
const schedule = useSchedule();

/** Whose mistakes are practised. A leak brings the rounds that it was found in. */
const whose = ref(origin);
watch(
  () => cell && `${cellKey(cell)} ${origin}`,
  (leak) => leak && (whose.value = origin),
);
const widen = (): void => places.replace('/learn/practice');

const subject = computed(() => ({ rules, cell, origin: whose.value }));
const asked = ref(0);
const offered = useQuery(
  () => [subject.value, asked.value],
  () => ask('practice.next', subject.value),
);
const oneMore = ref(false);
const finished = computed(() => (oneMore.value ? null : offered.value?.finished));
const question = computed(() => (finished.value ? undefined : offered.value));
const answer = shallowRef<Answer>();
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

const note = computed(() =>
  answer.value
    ? returnInWords(answer.value.comesBack)
    : question.value && sourceInWords(question.value, Boolean(cell)),
);

async function choose(action: Action): Promise<void> {
  const open = question.value;
  const reply = open && (await ask('practice.answer', { key: open.key, action }));
  if (open === question.value) answer.value = reply;
  schedule.version++;
}
</script>

<template>
  <div class="column">
    <PracticeBar v-model:origin="whose" :rules :cell :counts :view="question?.view" @widen="widen" />
    <NothingDue
      v-if="finished"
      :until="finished.until"
      :narrowed="Boolean(cell)"
      @due="asked++"
      @more="oneMore = true"
      @widen="widen"
    />
    <QuizTable v-else :rules :view="question?.view ?? null" :answer :note @choose="choose" @next="asked++" />
  </div>
</template>
