<script setup lang="ts">
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import type { Answer, PracticeCounts } from '@shared/player/statistics';
import { computed, ref, shallowRef, watch } from 'vue';
import QuizTable from '../play/QuizTable.vue';
import { ask } from '../state/ask';
import { useSchedule } from '../state/due';
import { useShell } from '../state/shell';
import { useQuery } from '../ui/query';
import NothingDue from './NothingDue.vue';
import PracticeBar from './PracticeBar.vue';
import { returnInWords, sourceInWords } from './words';

const { rules } = defineProps<{ rules: Rules }>();
const shell = useShell();
const schedule = useSchedule();

const subject = computed(() => ({ rules, ...shell.practice, origin: shell.practiceOrigin }));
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
    : question.value && sourceInWords(question.value, Boolean(subject.value.cell)),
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
    <PracticeBar :rules :cell="subject.cell" :counts :view="question?.view" />
    <NothingDue
      v-if="finished"
      :until="finished.until"
      :narrowed="Boolean(subject.cell)"
      @due="asked++"
      @more="oneMore = true"
      @widen="shell.practise()"
    />
    <QuizTable v-else :rules :view="question?.view ?? null" :answer :note @choose="choose" @next="asked++" />
  </div>
</template>
