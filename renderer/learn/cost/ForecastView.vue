<script setup lang="ts">
import { FEWEST_DECISIONS } from '@shared/ipc/drills';
import type { Forecast, Plan } from '@shared/ipc/forecast';
import { computed } from 'vue';
import { usePlaces } from '../../state/places';
import { credits, signedPercent } from '../../words/format';
import { t } from '../../words/language';
import { evidenceInWords } from '../words';
import OutlookPanel from './OutlookPanel.vue';

const { plan, forecast } = defineProps<{ plan: Plan; forecast: Forecast }>();
const places = usePlaces();

/** Both fans have one scale, so that they can be compared. */
const range = computed((): [number, number] => {
  const all = [forecast.best, forecast.own].flatMap(
    (outlook) => outlook?.fan.flatMap(({ bankrolls }) => bankrolls) ?? [],
  );
  return [Math.min(...all), Math.max(...all, plan.bankroll + plan.bet)];
});
</script>

<template>
  <p role="status">
    {{
      t('cost.plan', {
        rounds: plan.rounds,
        bet: credits(plan.bet),
        bankroll: credits(plan.bankroll),
        trials: forecast.trials,
      })
    }}
  </p>
  <div class="outlooks">
    <OutlookPanel
      :title="t('cost.best')"
      :text="t('cost.best.about', { edge: signedPercent(forecast.edge) })"
      :outlook="forecast.best"
      :plan
      :range
    />
    <OutlookPanel
      v-if="forecast.own"
      :title="t('cost.own')"
      :text="evidenceInWords(forecast.evidence)"
      :outlook="forecast.own"
      :plan
      :range
    />
    <section v-else class="panel stack unknown">
      <h3>{{ t('cost.own') }}</h3>
      <p class="quiet">
        {{
          t('mastery.tooFew', {
            count: FEWEST_DECISIONS - forecast.evidence.played - forecast.evidence.drilled,
          })
        }}
      </p>
      <button class="button" @click="places.go('/learn')">{{ t('cost.toDrills') }}</button>
    </section>
  </div>
  <p class="quiet small">{{ t('cost.margins') }}</p>
</template>

<style scoped>
.outlooks {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(24rem, 1fr));
  gap: 0.8rem;
}

.unknown {
  justify-items: start;
}
</style>
