<script setup lang="ts">
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { computed, ref } from 'vue';
import { ADDRESS, usePlaces } from '../../state/places';
import { t } from '../../words/language';
import { FIRST_STACK, firstRoundLines, type Prompt } from './first-round';
import { useLessonRound } from './lesson-round';
import LessonBar from './LessonBar.vue';
import LessonEnd from './LessonEnd.vue';
import LessonFelt from './LessonFelt.vue';
import NextButton from './NextButton.vue';

const { rules } = defineProps<{ rules: Rules }>();
const places = usePlaces();
const { view, busy, deal, act } = useLessonRound();

const step = ref(0);
const lines = computed(() => firstRoundLines(rules));
const line = computed<Prompt | undefined>(() => lines.value[step.value]);

const blocked = (action: Action): string | null => (action === line.value?.press ? null : t('first.notYet'));

async function choose(action: Action): Promise<void> {
  const before = view.value;
  await (before ? act(action) : deal(rules, FIRST_STACK));
  if (view.value !== before) step.value++;
}

defineExpose({ ended: computed(() => !line.value) });
</script>

<template>
  <div class="column">
    <LessonBar :title="t('first.title')" :stage="t('course.noStake')" :step :steps="lines.length" />
    <LessonFelt
      v-if="line"
      :rules
      :view
      :blocked
      :busy
      :done="!line.press && !busy"
      @choose="choose"
      @next="step++"
    >
      <p class="line">{{ busy ? '' : line.text }}</p>
    </LessonFelt>
    <LessonEnd v-else passed :title="t('first.end')" :text="t('first.end.text')">
      <button class="button" @click="places.open('table')">{{ t('course.toTable') }}</button>
      <NextButton ready :text="t('first.toCourse')" @next="places.replace(ADDRESS.lesson('cards'))" />
    </LessonEnd>
  </div>
</template>

<style scoped>
.line {
  font-size: 1.2rem;
}
</style>
