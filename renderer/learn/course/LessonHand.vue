<script setup lang="ts">
import { type Advice, isMistake, type Verdict, verdictOn } from '@shared/game/advice';
import { isTaughtBy, type LessonId, type Stack } from '@shared/game/lessons';
import type { RoundView } from '@shared/game/round';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { computed, shallowRef, watch } from 'vue';
import { cellName } from '../../coach/chart/chart-words';
import { reasonFor } from '../../coach/advice/sentence';
import ThumbRule from '../../coach/advice/ThumbRule.vue';
import VerdictLine from '../../coach/advice/VerdictLine.vue';
import { activeHand, resultText } from '../../felt/words';
import { percent, signed } from '../../words/format';
import { t, word } from '../../words/language';
import { useLessonRound } from './lesson-round';
import LessonFelt from './LessonFelt.vue';

/** A hand to try is played to its end, with the rule in sight. One to `check` stops at its first choice past insurance. */
const { rules, lesson, stack, check } = defineProps<{
  rules: Rules;
  lesson: LessonId;
  stack: Stack;
  check: boolean;
}>();
const emit = defineEmits<{ answered: [right: boolean]; next: [] }>();

const { view, busy, advice, deal, act } = useLessonRound();
const last = shallowRef<{ view: RoundView; advice: Advice; verdict: Verdict }>();
watch(
  () => stack,
  () => {
    last.value = undefined;
    void deal(rules, stack);
  },
  { immediate: true },
);

const over = computed(() => !busy.value && view.value !== null && view.value.net !== null);
const done = computed(() =>
  check ? Boolean(last.value && last.value.verdict.action !== 'decline') : over.value,
);

function blocked(action: Action): string | null {
  if (!isTaughtBy(lesson, action)) return t('course.later');
  if (over.value) return t('course.roundOver');
  const why = view.value?.turn?.blocked[action];
  return why ? word(why) : null;
}

function choose(action: Action): void {
  if (!advice.value || !view.value?.turn) return;
  const verdict = verdictOn(advice.value, action, view.value.turn.bet);
  // The first lesson has taught no way to choose.
  if (lesson !== 'cards') last.value = { view: view.value, advice: advice.value, verdict };
  if (check && action !== 'decline') emit('answered', !isMistake(verdict.grade));
  else void act(action);
}

function question(asked: RoundView, { cell, chances }: Advice): string {
  if (asked.turn?.kind === 'insurance') return t('learn.insurance');
  if (lesson !== 'cards') return t('learn.question', { position: cellName(cell) });
  const total = activeHand(asked)?.score?.total ?? 0;
  return t('course.freeChoice', { total, safe: String(chances.bust === 0), bust: percent(chances.bust) });
}

function aside(settled: RoundView): string {
  if (lesson === 'cards') return t('course.because', { reason: settled.hands[0].result?.reason ?? '' });
  const unlucky = last.value && !isMistake(last.value.verdict.grade) && (settled.net ?? 0) < 0;
  return unlucky ? t('course.unlucky') : '';
}
</script>

<template>
  <LessonFelt :rules :view :blocked :busy :done @choose="choose" @next="emit('next')">
    <p v-if="last" :class="{ small: !check }">
      <VerdictLine :verdict="last.verdict" />
      <span class="quiet">{{ reasonFor(last.advice, last.view, last.verdict.action) }}</span>
    </p>
    <template v-if="view && advice && !done">
      <p class="asked">{{ question(view, advice) }}</p>
      <p v-if="!check && lesson !== 'cards'" class="rule">
        <template v-if="view.turn?.kind === 'insurance'">{{ t('thumb.insurance') }}</template>
        <ThumbRule v-else :rules :view :advice />
      </p>
    </template>
    <p v-else-if="view && over">
      <b>{{ resultText(view) }}</b> {{ aside(view) }}
    </p>
    <p v-if="view && lesson === 'counting' && !busy" class="rule">
      {{ t('course.runningCount', { count: signed(view.shoe.count) }) }}
    </p>
  </LessonFelt>
</template>

<style scoped>
.asked {
  font-weight: 550;
}

.rule {
  color: var(--accent-bright);
}
</style>
