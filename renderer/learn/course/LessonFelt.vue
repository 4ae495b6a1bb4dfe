<script setup lang="ts">
import { LESSON_BET } from '@shared/game/lessons';
import type { RoundView } from '@shared/game/round';
import { type Action, INSURANCE_ACTIONS, PLAY_ACTIONS } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { computed } from 'vue';
import FeltTable from '../../felt/FeltTable.vue';
import { actionKeyMap, tooSoon } from '../../play/action-keys';
import ActionButtons from '../../play/ActionButtons.vue';
import { useSettings } from '../../state/settings';
import { useKeys } from '../../ui/keys';
import NextButton from './NextButton.vue';
import '../../play/apron.css';

/** The felt with the teacher's words under it. Either a choice is open, or it is `done` and Next is. */
const { view, blocked, busy, done } = defineProps<{
  rules: Rules;
  view: RoundView | null;
  blocked: (action: Action) => string | null;
  busy: boolean;
  done: boolean;
}>();
const emit = defineEmits<{ choose: [action: Action]; next: [] }>();

const settings = useSettings();
const turn = computed(() => view?.turn ?? null);

function choose(action: Action): void {
  if (busy) tooSoon(action);
  else if (!done && !blocked(action)) emit('choose', action);
}

useKeys(() => (done ? {} : actionKeyMap(choose)));
</script>

<template>
  <FeltTable
    :rules
    :view
    :bets="view ? null : [0, LESSON_BET, 0]"
    :pace="settings.pace"
    :look="settings.look"
  />

  <footer class="apron">
    <div class="teacher" aria-live="polite"><slot /></div>
    <div class="buttons">
      <ActionButtons
        :actions="turn?.kind === 'insurance' ? INSURANCE_ACTIONS : PLAY_ACTIONS"
        :blocked
        :turn
        :resting="busy || done"
        :between-rounds="!view && !busy"
        @press="choose"
      />
      <NextButton class="key" :ready="done" @next="emit('next')" />
    </div>
  </footer>
</template>

<style scoped>
footer {
  display: grid;
  justify-content: center;
  grid-template-columns: minmax(0, 56rem);
  gap: 0.8rem;
}

.teacher {
  display: grid;
  align-content: center;
  min-height: 5.4rem;
  text-align: center;
  text-wrap: balance;
}

/* Next goes below only where the names of the actions leave it no room. */
.buttons {
  display: flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: 0.6rem 0.8rem;
}

.buttons > :first-child {
  flex: 1 1 0;
  min-width: min-content;
}

@media (height <= 560px) {
  .teacher {
    min-height: 4.4rem;
    line-height: 1.2;
  }
}
</style>
