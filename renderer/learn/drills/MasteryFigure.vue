<script setup lang="ts">
import { FEWEST_DECISIONS, type Mastery } from '@shared/ipc/drills';
import { per100 } from '../../words/format';
import { t } from '../../words/language';
import { evidenceInWords } from '../words';

defineProps<{ mastery?: Mastery }>();

function movement({ lately, overall }: NonNullable<Mastery['cost']>): string {
  if (per100(lately) === per100(overall)) return t('mastery.steady');
  return t(lately < overall ? 'mastery.down' : 'mastery.up', { overall: per100(overall) });
}
</script>

<template>
  <div class="figure">
    <h3 class="caps">{{ t('mastery.cost') }}</h3>
    <template v-if="mastery?.cost">
      <p>
        <output>{{ per100(mastery.cost.lately) }}</output>
        {{ movement(mastery.cost) }}
      </p>
      <p class="quiet small">{{ evidenceInWords(mastery) }}</p>
    </template>
    <p v-else-if="mastery" class="quiet small">
      {{ t('mastery.tooFew', { count: FEWEST_DECISIONS - mastery.played - mastery.drilled }) }}
    </p>
  </div>
</template>

<style scoped>
.figure {
  min-height: 6rem;
}

output {
  margin-right: 0.3rem;
  color: var(--accent-bright);
  font-size: 2rem;
  font-weight: 700;
  line-height: 1.2;
}
</style>
