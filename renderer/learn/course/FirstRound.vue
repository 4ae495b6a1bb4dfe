<script setup lang="ts">
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { computed, onMounted, onUnmounted, ref, watch } from 'vue';
import { useLearn } from '../../state/learn';
import { useShell } from '../../state/shell';
import { t } from '../../words/language';
import { FIRST_STACK, firstRoundLines, type Prompt } from './first-round';
import { useLessonRound } from './lesson-round';
import LessonBar from './LessonBar.vue';
import LessonEnd from './LessonEnd.vue';
import LessonFelt from './LessonFelt.vue';
import NextButton from './NextButton.vue';

const { rules } = defineProps<{ rules: Rules }>();
const learn = useLearn();
const shell = useShell();
const { view, busy, deal, act } = useLessonRound();

// A copy, since a card that lands after the player has left must not move another lesson on.
const step = ref(learn.step);
watch(step, (reached) => (learn.step = reached));
const lines = computed(() => firstRoundLines(rules));
const line = computed<Prompt | undefined>(() => lines.value[step.value]);

const blocked = (action: Action): string | null => (action === line.value?.press ? null : t('first.notYet'));

const play = (action: Action): Promise<void> => (view.value ? act(action) : deal(rules, FIRST_STACK));

async function choose(action: Action): Promise<void> {
  const before = view.value;
  await play(action);
  if (view.value !== before) step.value++;
}

// Back from another screen, the round is dealt again as far as it had got.
let left = false;
onUnmounted(() => (left = true));
onMounted(async () => {
  const behind = line.value ? lines.value.slice(0, step.value) : [];
  for (const { press } of behind) if (press && !left) await play(press);
});

function leave(): void {
  learn.begin(null);
  shell.go('table');
}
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
      <button class="button" @click="leave">{{ t('course.toTable') }}</button>
      <NextButton ready :text="t('first.toCourse')" @next="learn.begin('cards')" />
    </LessonEnd>
  </div>
</template>

<style scoped>
.line {
  font-size: 1.2rem;
}
</style>
