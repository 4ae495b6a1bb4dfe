<script setup lang="ts">
import type { Ending, Standing } from '@shared/ipc/guests';
import type { Result } from '@shared/ipc/result';
import { computed, shallowRef } from 'vue';
import { call } from '../../bridge';
import { number } from '../../words/format';
import { t, word } from '../../words/language';
import CostliestDecision from './CostliestDecision.vue';
import GuestPage from './GuestPage.vue';
import SkillAndLuck from './SkillAndLuck.vue';
import TrueOdds from './TrueOdds.vue';

defineProps<{ over: boolean }>();
const emit = defineEmits<{ resume: []; again: []; leave: [] }>();

const reply = shallowRef<Result<Ending> | null>(null);
const ending = computed(() => (reply.value?.ok ? reply.value.value : null));
void call('kiosk.ending').then((answer) => (reply.value = answer));

const placeText = ({ place, shared, guests }: Standing): string =>
  guests === 1 ? t('ending.first') : t(shared ? 'ending.sharedPlace' : 'ending.place', { place, guests });
</script>

<template>
  <GuestPage :title="t('ending.title')" full>
    <template v-if="ending?.rounds === 0 && ending.score === null">
      <p class="lead">{{ t('ending.unranked') }}</p>
      <TrueOdds />
    </template>
    <div v-else-if="ending" class="ending">
      <section class="panel play">
        <h3>{{ t('ending.score') }}</h3>
        <p v-if="ending.score === null">{{ t('ending.noDecisions') }}</p>
        <template v-else>
          <p class="score figures">
            {{ number(ending.score) }} <small class="quiet">{{ t('ending.outOf') }}</small>
          </p>
          <p v-if="ending.rank" class="place">{{ placeText(ending.rank) }}</p>
          <p class="quiet">
            {{ t('ending.right', ending.decisions) }}
            {{ ending.decisions.hinted > 0 ? t('ending.hinted', { count: ending.decisions.hinted }) : '' }}
          </p>
        </template>
        <p v-if="!over">{{ t('ending.unranked') }}</p>
      </section>
      <section class="panel">
        <h3>{{ t('ending.split') }}</h3>
        <SkillAndLuck :ending />
      </section>
      <section class="panel costliest">
        <h3>{{ t('ending.costliest') }}</h3>
        <CostliestDecision v-if="ending.costliest" :decision="ending.costliest" />
        <p v-else-if="ending.score !== null" class="flawless gain">{{ t('ending.flawless') }}</p>
        <p v-else class="quiet">{{ t('ending.noDecisions') }}</p>
      </section>
      <TrueOdds class="odds" />
    </div>
    <p v-else class="lead" role="status">{{ reply?.ok === false ? word(reply.why) : t('ending.pending') }}</p>
    <!-- None has the focus: Space deals, and one more press of it must not close the result. -->
    <template #buttons>
      <button class="button" @click="emit('again')">{{ t('play.again') }}</button>
      <button class="button" :class="{ primary: over }" @click="emit('leave')">{{ t('common.done') }}</button>
      <button v-if="!over" class="button primary" @click="emit('resume')">
        {{ t('guest.keepPlaying') }}
      </button>
    </template>
  </GuestPage>
</template>

<style scoped>
.ending {
  display: grid;
  grid-template-columns: 1fr 1.1fr 1.5fr;
  gap: 0.6em;
  width: min(100%, 62em);
}

.panel {
  display: flex;
  flex-direction: column;
  gap: 0.45em;
  min-width: 0;
  padding: 0.7em 0.9em;
}

h3 {
  color: var(--accent);
  font-size: 1.1em;
}

.score {
  color: var(--accent-bright);
  font-size: 4em;
  font-weight: 700;
  line-height: 1;
  white-space: nowrap;
}

small {
  font-size: 0.27em;
  font-weight: 400;
}

.place,
.flawless {
  font-size: 1.25em;
  font-weight: 700;
}

.flawless {
  margin: auto;
  text-align: center;
  text-wrap: balance;
}

.odds {
  grid-column: 1 / -1;
}

@media (height <= 560px) {
  .odds :deep(:is(h3, p)) {
    display: inline;
    margin-right: 0.5em;
  }
}

@media (orientation: portrait) {
  .ending {
    grid-template-columns: 1fr 1.1fr;
  }

  .costliest {
    grid-column: 1 / -1;
  }
}
</style>
