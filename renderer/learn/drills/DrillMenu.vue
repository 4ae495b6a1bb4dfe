<script setup lang="ts">
import type { Rules } from '@shared/game/rules';
import { lasts } from '@shared/game/shoe';
import { DRILL_KINDS, type DrillKind, RUN_LENGTHS, type Today } from '@shared/ipc/drills';
import { ADDRESS, usePlaces } from '../../state/places';
import { t } from '../../words/language';

const { unfinished } = defineProps<{ rules: Rules; unfinished?: Today['unfinished'] }>();
const places = usePlaces();

function progressOf(kind: DrillKind): string | undefined {
  const run = unfinished?.find(({ source }) => source.kind === kind);
  return run && t('drills.progress', { at: run.done + 1, of: run.done + run.left });
}
</script>

<template>
  <div class="menu">
    <section class="panel stack">
      <div>
        <h2>{{ t('drills.title') }}</h2>
        <p class="quiet small">{{ t('drills.about', { count: RUN_LENGTHS.drill }) }}</p>
      </div>
      <div class="row">
        <button
          v-for="kind in DRILL_KINDS"
          :key="kind"
          class="button"
          @click="places.go(ADDRESS.run({ rules, kind }))"
        >
          {{ t(`drills.kind.${kind}`) }}
          <span v-if="progressOf(kind)" class="quiet small figures">{{ progressOf(kind) }}</span>
        </button>
      </div>
    </section>
    <section v-if="lasts(rules)" class="panel stack counting">
      <div>
        <h2>{{ t('drills.counting') }}</h2>
        <p class="quiet small">{{ t('drills.counting.about') }}</p>
      </div>
      <div class="row">
        <button class="button" @click="places.go('/learn/countdown')">
          {{ t('drills.name.countdown') }}
        </button>
        <button class="button" @click="places.go('/learn/true-count')">
          {{ t('drills.name.trueCount') }}
        </button>
      </div>
    </section>
  </div>
</template>

<style scoped>
.menu {
  display: flex;
  flex-wrap: wrap;
  gap: 0.8rem;
}

section {
  flex: 3 1 32rem;
  align-content: space-between;
}

.counting {
  flex: 2 1 22rem;
}
</style>
