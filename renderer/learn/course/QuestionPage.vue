<script setup lang="ts">
import { Check, X } from '@lucide/vue';
import { ref } from 'vue';
import { focusHome } from '../../ui/focus';
import { useKeys } from '../../ui/keys';
import { t } from '../../words/language';
import CardGroups from './CardGroups.vue';
import LessonPage from './LessonPage.vue';
import type { Quiz } from './lessons/steps';

const { step } = defineProps<{ step: Quiz }>();
const emit = defineEmits<{ answered: [right: boolean]; next: [] }>();
const chosen = ref<number | null>(null);

function choose(at: number): void {
  if (chosen.value !== null) return;
  chosen.value = at;
  emit('answered', at === step.right);
  focusHome();
}

useKeys(() => Object.fromEntries(step.answers.map((_, at) => [at + 1, () => choose(at)])));
</script>

<template>
  <LessonPage :title="step.question" :ready="chosen !== null" @next="emit('next')">
    <div class="answers">
      <button
        v-for="(answer, at) in step.answers"
        :key="at"
        class="button"
        :class="chosen !== null && (at === step.right ? 'gain' : at === chosen && 'loss')"
        :aria-disabled="chosen !== null"
        :aria-keyshortcuts="String(at + 1)"
        @click="choose(at)"
      >
        <kbd aria-hidden="true">{{ at + 1 }}</kbd> {{ answer }}
        <Check v-if="chosen !== null && at === step.right" class="push-right" />
        <X v-else-if="at === chosen" class="push-right" />
      </button>
    </div>
    <p class="because">
      <template v-if="chosen !== null">
        <b :class="chosen === step.right ? 'gain' : 'loss'">
          {{ t(chosen === step.right ? 'course.right' : 'course.wrong') }}
        </b>
        {{ step.because }}
      </template>
    </p>
    <template #picture>
      <CardGroups v-if="step.cards" :groups="[{ cards: step.cards }]" />
    </template>
  </LessonPage>
</template>

<style scoped>
.answers {
  display: grid;
  gap: 0.4rem;
}

.button {
  justify-content: start;
  gap: 0.8rem;
  min-height: 2.7rem;
  text-align: start;
  white-space: normal;
}

.button:is(.gain, .loss) {
  border-color: currentColor;
}

.because {
  min-height: 4.2em;
}
</style>
