<script setup lang="ts">
import { X } from '@lucide/vue';
import type { CellAddress } from '@shared/game/chart';
import type { RoundView } from '@shared/game/round';
import type { Rules } from '@shared/game/rules';
import type { Scope } from '@shared/player/history';
import type { PracticeCounts } from '@shared/player/statistics';
import { cellName } from '../coach/chart/chart-words';
import AnalyseButton from '../rounds/AnalyseButton.vue';
import { originChoices } from '../rounds/origins';
import SelectField from '../ui/SelectField.vue';
import { t } from '../words/language';

defineProps<{
  rules: Rules;
  cell?: CellAddress;
  counts?: PracticeCounts;
  view?: RoundView;
}>();

const origin = defineModel<Scope['origin']>('origin');
const emit = defineEmits<{ widen: [] }>();
</script>

<template>
  <header class="bar row small">
    <h2 class="badge caps">{{ t('learn.title') }}</h2>
    <SelectField v-model="origin" :label="t('history.rounds')" inline :options="originChoices()" />
    <button v-if="cell" class="button" :title="t('learn.everything')" @click="emit('widen')">
      {{ t('learn.only', { cell: cellName(cell) }) }} <X />
    </button>
    <p v-if="counts" class="quiet figures push-right">
      {{
        counts.due + counts.resting + counts.retired === 0 ? t('learn.noMistakes') : t('learn.counts', counts)
      }}
    </p>
    <AnalyseButton :rules :view />
  </header>
</template>

<style scoped>
header {
  gap: 0.1rem 0.8rem;
  padding-block: 0.3rem;
  white-space: nowrap;
}

.field {
  max-width: 35%;
}
</style>
