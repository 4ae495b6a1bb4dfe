<script setup lang="ts">
import type { Hundredths } from '@shared/money';
import { credits, signedCredits, toneOf } from '../words/format';

defineProps<{ bankroll: Hundredths; stake: Hundredths; lastNet: Hundredths | null }>();
</script>

<template>
  <div class="money">
    <div class="bankroll">
      <span class="caps" aria-hidden="true">Bankroll</span>
      <output aria-label="Bankroll" aria-live="off">{{ credits(bankroll) }}</output>
    </div>
    <div>
      <span class="caps" aria-hidden="true">Stake</span>
      <output aria-label="Stake" aria-live="off">{{ credits(stake) }}</output>
    </div>
    <div>
      <span class="caps" aria-hidden="true">Last</span>
      <output aria-label="Last result" aria-live="off" :class="toneOf(lastNet ?? 0)">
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
