<script setup lang="ts">
import { type LessonId, lessonsAt, SLIPS_ALLOWED } from '@shared/game/lessons';
import type { Rules } from '@shared/game/rules';
import type { Score } from '@shared/ipc/drills';
import { computed, reactive, watchEffect } from 'vue';
import { useCasinoNotes } from '../../coach/chart/casino-notes';
import QuestionRun from '../../questions/QuestionRun.vue';
import { ask } from '../../state/ask';
import { useConsulting } from '../../state/consulting';
import { ADDRESS, usePlaces } from '../../state/places';
import { useRuns } from '../../state/runs';
import { useQuery } from '../../ui/query';
import { t } from '../../words/language';
import GuidedRound from './GuidedRound.vue';
import IdeaPage from './IdeaPage.vue';
import LessonBar from './LessonBar.vue';
import LessonEnd from './LessonEnd.vue';
import LessonHand from './LessonHand.vue';
import { COURSE } from './lessons';
import QuestionPage from './QuestionPage.vue';
import { lessonTitle, stageOf } from './titles';

/** The props are read once: another lesson, visit or table has another `key`. */
const { rules, lesson } = defineProps<{ rules: Rules; lesson: LessonId }>();
const places = usePlaces();
const runs = useRuns();
const casinos = useCasinoNotes(() => rules);
useConsulting();
watchEffect(
  () =>
    !lessonsAt(rules).includes(lesson) &&
    places.here.startsWith('/learn/lesson') &&
    places.replace('/learn/course'),
);

const place = reactive({ step: 0, slips: 0 });
const material = useQuery(
  () => lesson,
  async () => {
    const begun = (await ask('course.progress', { rules }))?.begun.find((each) => each.lesson === lesson);
    if (begun) [place.step, place.slips] = [begun.step, begun.slips];
    return ask('course.material', { rules, lesson, needs: COURSE[lesson].needs?.(rules) ?? {} });
  },
);
const steps = computed(() => (material.value ? COURSE[lesson].steps({ ...material.value, rules }) : []));
const step = computed(() => steps.value.at(place.step));
const title = computed(() => lessonTitle(lesson, rules));
const questions = computed(() => steps.value.filter((each) => 'question' in each).length);

/** Stores where the lesson would go on. Past its last step, it is over. */
async function keep(next: number): Promise<void> {
  const over = next >= steps.value.length;
  if (over && place.slips <= SLIPS_ALLOWED) void ask('course.pass', { rules, lesson });
  await ask('course.bookmark', { rules, lesson, step: over ? 0 : next, slips: place.slips });
}

const turn = (by: number): Promise<void> => keep((place.step += by));

/** Stored with the answer, so that a question whose answer has been seen is not asked again. */
function answered(right: boolean): void {
  if (!right) place.slips++;
  void keep(place.step + 1);
}

/** A hand that was skipped counts against it. */
function scored({ right }: Score, keys: string[]): void {
  if (keys.length - right <= SLIPS_ALLOWED) void keep(steps.value.length);
}

async function startOver(): Promise<void> {
  await keep(0);
  places.replace(ADDRESS.lesson(lesson));
}

function inCasinos(): string {
  const { run, answer } = runs.shown.get('check') ?? {};
  return run?.hand && answer ? casinos.onHand(answer.advice, run.hand.view) : '';
}
</script>

<template>
  <QuestionRun
    v-if="step && 'check' in step"
    v-slot="{ score }"
    :source="{ rules, kind: 'check', keys: step.check }"
    :title="t('course.check', { title })"
    :remark="inCasinos"
    @scored="scored($event, step.check)"
  >
    <LessonEnd :rules :lesson :right="score.right" :of="step.check.length" @again="startOver" />
  </QuestionRun>
  <div v-else class="column">
    <LessonBar
      :title
      :rules
      :stage="stageOf(steps, place.step)"
      :step="place.step"
      :steps="steps.length || 1"
    >
      <button v-if="step && place.step > 0" class="link" @click="startOver">
        {{ t('course.startOver') }}
      </button>
    </LessonBar>
    <p v-if="!material" class="page quiet" role="status" tabindex="-1" data-home>{{ t('course.working') }}</p>
    <div v-else-if="!step" class="page end">
      <h3>
        {{
          questions > 0
            ? t('drills.score', { right: questions - place.slips, of: questions })
            : t('first.end')
        }}
      </h3>
      <LessonEnd :rules :lesson :right="questions - place.slips" :of="questions" @again="startOver" />
    </div>
    <GuidedRound v-else-if="'line' in step" :rules :step @next="turn(1)" />
    <LessonHand v-else-if="'play' in step" :rules :lesson :step @next="turn(1)" />
    <QuestionPage
      v-else-if="'question' in step"
      :key="place.step"
      :step
      @answered="answered"
      @next="turn(1)"
    />
    <IdeaPage v-else :rules :lesson :step :material :back="place.step > 0" @back="turn(-1)" @next="turn(1)" />
  </div>
</template>

<style scoped>
.page {
  outline: none;
  text-align: center;
}

.end {
  display: grid;
  place-content: safe center;
  gap: 0.8rem;
}

h3 {
  font-size: 1.8rem;
}
</style>
