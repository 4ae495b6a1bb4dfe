<script setup lang="ts">
import { Play } from '@lucide/vue';
import type { Rules } from '@shared/game/rules';
import type { Today } from '@shared/ipc/drills';
import { computed } from 'vue';
import { ADDRESS, usePlaces } from '../state/places';
import { focusHome } from '../ui/focus';
import { t } from '../words/language';
import { addressOf, agendaInWords } from './agenda';

const { rules, today } = defineProps<{ rules: Rules; today?: Today }>();
const places = usePlaces();

const begun = computed(() => today?.unfinished.find(({ source }) => source.kind === 'today'));
const lesson = computed(() => !begun.value && today?.lesson);
const askHands = (): void => places.go(ADDRESS.run({ rules, kind: 'today' }));
</script>

<template>
  <section class="panel row" :aria-busy="!today">
    <div class="words">
      <h2>{{ t('today.title') }}</h2>
      <p v-if="begun">{{ t('today.begun', { count: begun.left }) }}</p>
      <p v-else>{{ today ? agendaInWords(today, rules) : t('course.working') }}</p>
      <button v-if="lesson" class="link small" @click="askHands">{{ t('today.handsInstead') }}</button>
    </div>
    <button
      v-if="today"
      class="button primary"
      data-home
      @click="begun ? askHands() : places.go(addressOf(today, rules))"
      @vue:mounted="focusHome"
    >
      <Play /> {{ t(begun ? 'today.resume' : lesson ? 'today.startLesson' : 'today.start') }}
    </button>
  </section>
</template>

<style scoped>
section {
  gap: 0.8rem 2rem;
  padding-block: min(1.6rem, 2.5vh);
  border-color: var(--brass);
  background: radial-gradient(60% 160% at 100% 50%, var(--accent-wash), transparent) var(--panel);
}

.words {
  flex: 1 1 20rem;
}

h2 {
  font-size: 1.7rem;
}

.primary {
  min-height: 3.3rem;
  padding-inline: 1.6rem;
  font-size: 1.15rem;
  font-weight: 700;
}
</style>
