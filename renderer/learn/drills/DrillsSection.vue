<script setup lang="ts">
import type { DrillKind } from '@shared/ipc/drills';
import { type Rules, rulesKey, sameRules } from '@shared/game/rules';
import { ref, watch } from 'vue';
import { ask } from '../../state/ask';
import { useDrillRun } from '../../state/drill-run';
import { useShell } from '../../state/shell';
import { focusHome } from '../../ui/focus';
import { useQuery } from '../../ui/query';
import CountdownDrill from './CountdownDrill.vue';
import DrillMenu, { type CountingDrill } from './DrillMenu.vue';
import DrillRun from './DrillRun.vue';
import MasteryMap from './MasteryMap.vue';
import RunEnd from './RunEnd.vue';
import TrueCountDrill from './TrueCountDrill.vue';

const { rules } = defineProps<{ rules: Rules }>();

const shell = useShell();
const drill = useDrillRun();
const counting = ref<CountingDrill | null>(null);

watch(
  () => rulesKey(rules),
  () => {
    counting.value = null;
    if (drill.run && !sameRules(drill.run.rules, rules)) drill.close();
  },
  { immediate: true },
);
// The top bar can start a run at any time.
watch(
  () => drill.run,
  () => (counting.value = null),
);

const asking = (): boolean => Boolean(drill.run && (drill.hand || !drill.run.hands));
const mastery = useQuery(
  () => [rules, shell.historyVersion, asking()],
  () => (asking() ? undefined : ask('drills.mastery', { rules })),
);

const start = (kind: DrillKind | 'due'): Promise<void> =>
  drill.start(rules, kind, mastery.value?.cost?.lately);
</script>

<template>
  <DrillRun v-if="drill.run && asking()" :run="drill.run" @vue:mounted="focusHome" />
  <RunEnd v-else-if="drill.run" :run="drill.run" :mastery @start="start" @vue:mounted="focusHome" />
  <CountdownDrill v-else-if="counting === 'countdown'" @close="counting = null" />
  <TrueCountDrill v-else-if="counting === 'trueCount'" :rules @close="counting = null" />
  <div v-else class="page stack">
    <DrillMenu :rules @start="start" @count="counting = $event" />
    <MasteryMap :rules :mastery />
  </div>
</template>
