<script setup lang="ts">
import { isMistake } from '@shared/game/advice';
import type { Action } from '@shared/game/actions';
import type { Answer } from '@shared/player/statistics';
import { computed, ref, shallowRef } from 'vue';
import QuizTable from '../../play/QuizTable.vue';
import { ask } from '../../state/ask';
import { usePlaces } from '../../state/places';
import EmptyState from '../../ui/EmptyState.vue';
import { useQuery } from '../../ui/query';
import { t } from '../../words/language';

/** Deals a sitting's costliest decisions again, one by one, and ends with how many were right. */
const { id } = defineProps<{ id: number }>();

const places = usePlaces();
// Read once, so that grading in the background cannot change the questions under way.
const decisions = useQuery(
  () => id,
  async () => (await ask('sittings.review', { id }))?.costliest,
);
const place = ref(0);
const current = computed(() => decisions.value?.at(place.value));
const question = useQuery(
  () => current.value && { id: current.value.id, decision: current.value.decision },
  (address) => address && ask('practice.retry', address),
);
const answer = shallowRef<Answer>();
const right = ref(0);

async function choose(action: Action): Promise<void> {
  if (!question.value) return;
  answer.value = await ask('practice.answer', { key: question.value.key, action });
  if (answer.value && !isMistake(answer.value.verdict.grade)) right.value++;
}

function next(): void {
  answer.value = undefined;
  place.value++;
}
</script>

<template>
  <section class="column" :aria-label="t('review.retry')">
    <header class="bar row">
      <h2 class="badge caps">{{ t('review.retry') }}</h2>
      <p v-if="decisions && current" class="quiet small figures">
        {{ t('review.retryPlace', { place: place + 1, count: decisions.length }) }}
      </p>
    </header>
    <QuizTable
      v-if="current"
      :rules="current.rules"
      :view="question?.view ?? null"
      :answer
      :note="answer && t('review.chosenThen', { action: t(`action.${current.verdict.action}`) })"
      @choose="choose"
      @next="next"
    />
    <EmptyState
      v-else-if="decisions"
      role="status"
      :title="t('review.retry')"
      :text="t('review.retried', { right, count: decisions.length })"
    >
      <button class="button primary" data-home @click="places.back">{{ t('common.done') }}</button>
    </EmptyState>
  </section>
</template>

<style scoped>
header {
  padding: 0.3rem 0.5rem;
}
</style>
