<script setup lang="ts">
import { DRILL_KINDS, type DrillKind, RUN_LENGTHS } from '@shared/ipc/drills';
import type { Rules } from '@shared/game/rules';
import { lasts } from '@shared/game/shoe';
import { useDueCount } from '../../state/due';
import { t } from '../../words/language';

export type CountingDrill = 'countdown' | 'trueCount';

const { rules } = defineProps<{ rules: Rules }>();
const emit = defineEmits<{ start: [kind: DrillKind | 'due']; count: [drill: CountingDrill] }>();

const COUNTING_DRILLS: CountingDrill[] = ['countdown', 'trueCount'];
const due = useDueCount(() => rules);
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
          :class="{ primary: kind === 'all' }"
          :data-home="kind === 'all' || undefined"
          @click="emit('start', kind)"
        >
          {{ t(`drills.kind.${kind}`) }}
        </button>
        <button v-if="due > 0" class="button" @click="emit('start', 'due')">
          {{ t('drills.goOver', { count: due }) }}
        </button>
      </div>
    </section>
    <section v-if="lasts(rules)" class="panel stack counting">
      <div>
        <h2>{{ t('drills.counting') }}</h2>
        <p class="quiet small">{{ t('drills.counting.about') }}</p>
      </div>
      <div class="row">
        <button v-for="name in COUNTING_DRILLS" :key="name" class="button" @click="emit('count', name)">
          {{ t(`drills.name.${name}`) }}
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
