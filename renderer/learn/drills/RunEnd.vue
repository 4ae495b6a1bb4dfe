<script setup lang="ts">
import { bestAction, costOf } from '@shared/game/chart';
import type { DrillKind, Mastery } from '@shared/ipc/drills';
import { computed } from 'vue';
import { cellName } from '../../coach/chart/chart-words';
import { type Run, useDrillRun } from '../../state/drill-run';
import { useDueCount } from '../../state/due';
import { t } from '../../words/language';
import { per100 } from '../words';

const { run, mastery } = defineProps<{ run: Run; mastery?: Mastery }>();
const emit = defineEmits<{ start: [kind: DrillKind | 'due'] }>();

const drill = useDrillRun();
const due = useDueCount(() => run.rules);
const skipped = computed(() => (run.hands?.length ?? 0) - drill.answered.length);
const drilled = computed(() => (run.kind === 'due' || run.kind === 'again' ? null : run.kind));

const misses = computed(() =>
  drill.missed
    .flatMap(({ key, answer }) => {
      if (!answer) return [];
      const { values, action } = answer.verdict;
      return [
        { key, cell: answer.advice.cell, action, best: bestAction(values), cost: costOf(values, action) },
      ];
    })
    .sort((a, b) => b.cost - a.cost),
);

const movement = computed(() => {
  if (!mastery?.cost) return '';
  const [now, before] = [per100(mastery.cost.lately), per100(run.costBefore ?? mastery.cost.lately)];
  return now === before ? t('drills.cost', { now }) : t('drills.costMoved', { now, before });
});
</script>

<template>
  <div class="page stack">
    <!-- The focus rests on no button, so that one Space too many chooses nothing. -->
    <div class="score" tabindex="-1" role="status" data-home>
      <p class="caps">{{ t(`drills.kind.${run.kind}`) }}</p>
      <h2>
        {{
          drill.answered.length === 0
            ? t('drills.noAnswers')
            : t('drills.score', { right: drill.answered.length - misses.length, of: drill.answered.length })
        }}
      </h2>
      <p class="quiet">
        {{ skipped > 0 ? t('drills.skipped', { count: skipped }) : '' }}
        {{ !drilled && due === 0 ? t('drills.nothingLeft') : '' }}
        {{ movement }}
      </p>
    </div>
    <div class="row">
      <button v-if="misses.length > 0" class="button primary" @click="drill.retryMissed">
        {{ t('drills.retry', { count: misses.length }) }}
      </button>
      <button v-if="!drilled && due > misses.length" class="button" @click="emit('start', 'due')">
        {{ t('drills.goOver', { count: due }) }}
      </button>
      <button
        class="button"
        :class="{ primary: misses.length === 0 }"
        @click="emit('start', drilled ?? 'all')"
      >
        {{ drilled ? t('drills.another') : t('drills.fresh') }}
      </button>
      <button class="button" @click="drill.close">{{ t('drills.toMap') }}</button>
    </div>
    <table v-if="misses.length > 0" class="panel">
      <thead class="caps">
        <tr>
          <th scope="col">{{ t('drills.missed.hand') }}</th>
          <th scope="col">{{ t('drills.missed.chosen') }}</th>
          <th scope="col">{{ t('drills.missed.best') }}</th>
          <th scope="col">{{ t('drills.missed.cost') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ key, cell, action, best, cost } in misses" :key>
          <th scope="row">{{ cellName(cell) }}</th>
          <td class="quiet">{{ t(`action.${action}`) }}</td>
          <td>
            <b>{{ t(`action.${best}`) }}</b>
          </td>
          <td>{{ per100(cost) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.page {
  justify-items: center;
  gap: 1.1rem;
}

.score {
  max-width: 38rem;
  margin-top: min(2rem, 2vh);
  outline: none;
  text-align: center;
}

h2 {
  font-size: 2.2rem;
}

.row {
  justify-content: center;
}

table {
  width: min(100%, 44rem);
  padding: 0.6rem;
  text-align: left;
}

th,
td {
  padding: 0.25rem 0.6rem;
  font-weight: inherit;
}

tr > :last-child {
  text-align: right;
}
</style>
