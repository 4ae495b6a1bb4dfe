<script setup lang="ts">
import { Repeat2 } from '@lucide/vue';
import { sameRules } from '@shared/game/rules';
import { useDrillRun } from '../state/drill-run';
import { useDueCount } from '../state/due';
import { usePlaces } from '../state/places';
import { useTable } from '../state/table';
import { t } from '../words/language';

const table = useTable();
const count = useDueCount(() => table.rules);

function start(): void {
  const drill = useDrillRun();
  usePlaces().go('/learn/drills');
  const underWay = drill.hand && drill.run?.kind === 'due' && sameRules(drill.run.rules, table.rules);
  if (!underWay) void drill.start(table.rules, 'due');
}
</script>

<template>
  <button
    v-if="count > 0"
    class="button plain figures"
    :aria-label="t('due.start', { count })"
    :title="t('due.start', { count })"
    @click="start"
  >
    <Repeat2 />
    <span class="words">{{ t('due.count', { count }) }}</span>
    <span class="figure">{{ t('due.figure', { count }) }}</span>
  </button>
</template>

<style scoped>
.button {
  gap: 0.3em;
  padding-inline: 0.5rem;
}

.figure {
  display: none;
}

@media (max-width: 1100px) {
  .words {
    display: none;
  }

  .figure {
    display: inline;
  }
}
</style>
