<script setup lang="ts">
import type { Ending } from '@shared/ipc/guests';
import { reasonFor } from '../../coach/advice/sentence';
import VerdictLine from '../../coach/advice/VerdictLine.vue';
import MatchUpCards from '../../history/review/MatchUpCards.vue';

defineProps<{ decision: NonNullable<Ending['costliest']> }>();
</script>

<template>
  <MatchUpCards class="hands" :view="decision.view" />
  <p><VerdictLine :verdict="decision.verdict" /></p>
  <p class="quiet">{{ reasonFor(decision.advice, decision.view) }}</p>
</template>

<style scoped>
p,
.hands {
  --small: 0.9em;
}

.hands {
  --card-size: 1.25em;
}
</style>
