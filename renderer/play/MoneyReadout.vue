<script setup lang="ts">
import type { Hundredths } from '@shared/money';
import { credits, signedCredits, toneOf } from '../words/format';
import { t } from '../words/language';

defineProps<{ bankroll: Hundredths; stake: Hundredths; lastNet: Hundredths | null }>();
</script>

<template>
  <div class="money">
    <div class="bankroll">
      <span class="caps" aria-hidden="true">{{ t('readout.bankroll') }}</span>
      <output :aria-label="t('readout.bankroll')" aria-live="off">{{ credits(bankroll) }}</output>
    </div>
    <div>
      <span class="caps" aria-hidden="true">{{ t('readout.stake') }}</span>
      <output :aria-label="t('readout.stake')" aria-live="off">{{ credits(stake) }}</output>
    </div>
    <div>
      <span class="caps" aria-hidden="true">{{ t('readout.last') }}</span>
      <output :aria-label="t('readout.lastResult')" aria-live="off" :class="toneOf(lastNet ?? 0)">
        {{ lastNet === null ? '–' : signedCredits(lastNet) }}
      </output>
    </div>
  </div>
</template>

<style scoped>
.money {
  display: grid;
  grid-template-columns: 1.5fr 1fr 1.1fr;
  gap: 0.6rem;
  line-height: 1.15;
  white-space: nowrap;
}

output {
  display: block;
  font-size: 1.3rem;
  font-weight: 700;
}

.bankroll output {
  color: var(--accent-bright);
}

@media (width < 1000px) and (orientation: landscape) {
  output {
    font-size: 1.1rem;
  }
}
</style>
