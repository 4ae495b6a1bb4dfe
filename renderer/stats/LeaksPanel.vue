<script setup lang="ts">
import { type CellAddress, cellKey } from '@shared/game/chart';
import type { Scope } from '@shared/player/history';
import { CREDIT } from '@shared/game/money';
import type { Rules } from '@shared/game/rules';
import { computed, shallowRef } from 'vue';
import CellMap from '../coach/chart/CellMap.vue';
import { cellName } from '../coach/chart/chart-words';
import type { CellLook } from '../coach/chart/ChartGrid.vue';
import { ask } from '../state/ask';
import { ADDRESS, usePlaces } from '../state/places';
import { useShell } from '../state/shell';
import { useQuery } from '../ui/query';
import { credits, number } from '../words/format';
import { t } from '../words/language';
import { exactTableName } from '../words/tables';

const { scope } = defineProps<{ scope: Scope & { rules: Rules } }>();
const shell = useShell();
const places = usePlaces();

const leaks = useQuery(
  () => [scope, shell.historyVersion],
  () => ask('statistics.leaks', scope),
);
const byCell = computed(() => new Map(leaks.value?.map((leak) => [cellKey(leak), leak])));
const chosen = shallowRef<CellAddress>();
const cell = computed(() => {
  const address = chosen.value ?? leaks.value?.[0];
  return address && { row: address.row, up: address.up };
});
const leak = computed(() => cell.value && byCell.value.get(cellKey(cell.value)));

function look(address: CellAddress): CellLook {
  const found = byCell.value.get(cellKey(address));
  if (!found || !leaks.value) return { text: '', meaning: t('leaks.none') };
  const lost = found.cost / CREDIT;
  // The square root keeps small leaks visible beside one large one.
  const strength = 20 + 80 * Math.sqrt(found.cost / leaks.value[0].cost);
  return {
    text:
      lost >= 1000
        ? t('leaks.thousands', { count: Math.round(lost / 1000) })
        : lost < 1
          ? '<1'
          : number(Math.round(lost)),
    meaning: t('leaks.lost', { amount: credits(found.cost), count: found.rounds }),
    background: `color-mix(in srgb, #b5322c ${strength}%, var(--raised))`,
  };
}
</script>

<template>
  <section class="panel stack">
    <header>
      <h2>{{ t('leaks.title', { table: exactTableName(scope.rules) }) }}</h2>
      <p class="quiet small">{{ t('leaks.about') }}</p>
    </header>

    <CellMap :look :marked="cell" :caption="(kind) => t('leaks.grid', { kind })" @choose="chosen = $event">
      <template v-if="cell">
        <p>
          <b>{{ t('leaks.cell', { cell: cellName(cell) }) }}</b> {{ look(cell).meaning }}
        </p>
        <span class="push-right" />
        <button v-if="leak" class="button" @click="shell.listRounds({ ...scope, ...cell, mistakes: true })">
          {{ t('leaks.open', { count: leak.rounds }) }}
        </button>
        <button class="button primary" @click="places.go(ADDRESS.practice(cell, scope.origin))">
          {{ t('leaks.practise') }}
        </button>
      </template>
      <p v-else-if="leaks" class="quiet">
        {{ t('leaks.empty') }}
      </p>

      <template #insurance="{ meaning, background, pressed, choose }">
        <button
          class="button shaded small"
          :aria-pressed="pressed"
          :style="{ '--shade': background }"
          @click="choose"
        >
          {{ t('leaks.insurance', { cost: meaning }) }}
        </button>
      </template>
    </CellMap>
  </section>
</template>

<style scoped>
@media (forced-colors: none) {
  .shaded.button {
    background: var(--shade, var(--raised));
    color: var(--text);
  }
}
</style>
