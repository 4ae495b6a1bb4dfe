<script setup lang="ts">
import { type LessonId, lessonsAt, SLIPS_ALLOWED, type Stack } from '@shared/game/lessons';
import type { Rules } from '@shared/game/rules';
import { computed, reactive, ref } from 'vue';
import { ask } from '../../state/ask';
import { ADDRESS, usePlaces } from '../../state/places';
import { useQuery } from '../../ui/query';
import { t } from '../../words/language';
import BarPicture from './BarPicture.vue';
import CardGroups from './CardGroups.vue';
import { ideasOf } from './ideas';
import LessonBar from './LessonBar.vue';
import LessonEnd from './LessonEnd.vue';
import LessonHand from './LessonHand.vue';
import LessonPage from './LessonPage.vue';
import NextButton from './NextButton.vue';
import type { Idea, QuizQuestion } from './pictures';
import QuestionPage from './QuestionPage.vue';
import { questionsOf } from './questions';
import ThumbList from './ThumbList.vue';
import { lessonTitle } from './titles';

interface Step {
  stage: 'idea' | 'try' | 'check';
  idea?: Idea;
  stack?: Stack;
  question?: QuizQuestion;
}

const { rules, lesson } = defineProps<{ rules: Rules; lesson: LessonId }>();
const emit = defineEmits<{ again: [] }>();
const places = usePlaces();
const reached = ref(0);
/** Whether each step of the check was answered rightly. */
const answers = reactive(new Map<number, boolean>());
const taught = useQuery(
  () => rules,
  () => ask('course.lesson', { rules, lesson }),
);

const steps = computed((): Step[] =>
  taught.value
    ? [
        ...ideasOf(lesson, rules, taught.value).map((idea): Step => ({ stage: 'idea', idea })),
        ...taught.value.tries.map((stack): Step => ({ stage: 'try', stack })),
        ...taught.value.checks.map((stack): Step => ({ stage: 'check', stack })),
        ...questionsOf(lesson, rules, taught.value).map((question): Step => ({ stage: 'check', question })),
      ]
    : [],
);
const step = computed(() => steps.value.at(reached.value));
const stage = computed(() => {
  const alike = steps.value.filter(({ stage }) => stage === step.value?.stage);
  return (
    step.value &&
    t(`course.stage.${step.value.stage}`, { at: alike.indexOf(step.value) + 1, of: alike.length })
  );
});

const score = computed(() => ({
  right: [...answers.values()].filter(Boolean).length,
  of: steps.value.filter(({ stage }) => stage === 'check').length,
}));
const passed = computed(() => score.value.of - score.value.right <= SLIPS_ALLOWED);
const following = computed(() => lessonsAt(rules).at(lessonsAt(rules).indexOf(lesson) + 1));

/** The first answer stands, should the player page back and meet the question again. */
function answered(right: boolean): void {
  if (!answers.has(reached.value)) answers.set(reached.value, right);
  if (answers.size === score.value.of && passed.value) void ask('course.pass', { rules, lesson });
}

defineExpose({ ended: computed(() => Boolean(taught.value) && !step.value) });
</script>

<template>
  <div class="column">
    <LessonBar :title="lessonTitle(lesson, rules)" :stage :step="reached" :steps="steps.length || 1" />
    <p v-if="!taught" class="page quiet" role="status" tabindex="-1" data-home>{{ t('course.working') }}</p>
    <LessonPage
      v-else-if="step?.idea"
      :title="step.idea.title"
      ready
      :back="reached > 0"
      @back="reached--"
      @next="reached++"
    >
      <p v-for="paragraph in step.idea.paragraphs" :key="paragraph">{{ paragraph }}</p>
      <template v-if="step.idea.picture" #picture>
        <div v-if="step.idea.picture === 'rules'" class="panel">
          <ThumbList :thumbs="taught.thumbs" :lesson />
        </div>
        <CardGroups v-else-if="'groups' in step.idea.picture" :groups="step.idea.picture.groups" />
        <BarPicture v-else :bars="step.idea.picture" />
      </template>
    </LessonPage>
    <LessonHand
      v-else-if="step?.stack"
      :rules
      :lesson
      :stack="step.stack"
      :check="step.stage === 'check'"
      @answered="answered"
      @next="reached++"
    />
    <QuestionPage
      v-else-if="step?.question"
      :key="reached"
      :question="step.question"
      @answered="answered"
      @next="reached++"
    />
    <LessonEnd
      v-else-if="passed"
      passed
      :title="t('course.end.passed', score)"
      :text="
        following ? t('course.end.next', { title: lessonTitle(following, rules) }) : t('course.end.last')
      "
    >
      <button v-if="lesson === 'cost'" class="button" @click="places.replace('/learn/cost')">
        {{ t('course.toCost') }}
      </button>
      <NextButton
        v-if="following"
        ready
        :text="t('course.nextLesson')"
        @next="places.replace(ADDRESS.lesson(following))"
      />
      <NextButton
        v-else
        ready
        :text="t(lesson === 'counting' ? 'course.toCounting' : 'course.toDrills')"
        @next="places.replace('/learn')"
      />
    </LessonEnd>
    <LessonEnd
      v-else
      :passed="false"
      :title="t('course.end.failed', score)"
      :text="t('course.end.again', { needed: score.of - SLIPS_ALLOWED })"
    >
      <NextButton ready :text="t('course.again')" @next="emit('again')" />
    </LessonEnd>
  </div>
</template>

<style scoped>
p.page {
  outline: none;
  text-align: center;
}
</style>
