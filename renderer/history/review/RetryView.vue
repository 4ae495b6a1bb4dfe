<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { isMistake } from '@shared/game/advice';
import type { Action } from '@shared/game/actions';
import type { Highlight } from '@shared/player/sittings';
import type { Answer } from '@shared/player/statistics';
import { computed, onMounted, ref, shallowRef } from 'vue';
import QuizTable from '../../play/QuizTable.vue';
import { ask } from '../../state/ask';
import { focusHome } from '../../ui/focus';
import { useQuery } from '../../ui/query';
import { t } from '../../words/language';

/** Deals some decisions again, one by one. It ends with how many were right, or null if it was left early. */
const { decisions } = defineProps<{ decisions: Highlight[] }>();
const emit = defineEmits<{ close: [right: number | null] }>();

const place = ref(0);
const current = computed(() => decisions[place.value]);
const question = useQuery(
  () => ({ id: current.value.id, decision: current.value.decision }),
  (address) => ask('practice.retry', address),
);
const answer = shallowRef<Answer>();
let right = 0;

async function choose(action: Action): Promise<void> {
  if (!question.value) return;
  answer.value = await ask('practice.answer', { key: question.value.key, action });
  if (answer.value && !isMistake(answer.value.verdict.grade)) right++;
}

function next(): void {
  if (place.value === decisions.length - 1) return emit('close', right);
  answer.value = undefined;
  place.value++;
}

onMounted(focusHome);
</script>

<template>
  <section class="column" :aria-label="t('review.retry')">
    <header class="bar row">
      <button class="button plain" @click="emit('close', null)">
        <ArrowLeft /> {{ t('sitting.review') }}
      </button>
      <h2 class="badge caps">{{ t('review.retry') }}</h2>
      <p class="quiet small figures">
        {{ t('review.retryPlace', { place: place + 1, count: decisions.length }) }}
      </p>
    </header>
    <QuizTable
      :rules="current.rules"
      :view="question?.view ?? null"
      :answer
      :note="answer && t('review.chosenThen', { action: t(`action.${current.verdict.action}`) })"
      @choose="choose"
      @next="next"
    />
  </section>
</template>

<style scoped>
header {
  padding: 0.3rem 0.5rem;
}
</style>
