<script setup lang="ts">
import type { HandResult, Score } from '@shared/round';
import { signedCredits, toneOf } from '../words/format';
import { t, word } from '../words/language';
import { statusText, totalText } from './words';

defineProps<{
  score: Score;
  name: string;
  result?: HandResult | null;
  active?: boolean;
  showName?: boolean;
}>();
</script>

<template>
  <div class="plaque" role="group" :aria-label="name">
    <p class="pill figures" :class="[{ active }, result && `is-${toneOf(result.net)}`, result?.outcome]">
      <span v-if="showName" class="name">{{ name }}</span>
      <b>{{ totalText(score) }}</b>
      <template v-if="result">
        <span>{{ t(`outcome.${result.outcome}`) }}</span>
        <b v-if="result.net !== 0">{{ signedCredits(result.net) }}</b>
      </template>
      <span v-else-if="statusText(score)">{{ statusText(score) }}</span>
    </p>
    <p v-if="result" class="reason">{{ word(result.because) }}</p>
  </div>
</template>

<style scoped>
.plaque {
  position: absolute;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 2px;
  text-align: center;
}

.pill {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  column-gap: 6px;
  min-width: 32px;
  padding: 2px 9px;
  border-radius: 11px;
  background: var(--felt-label);
  box-shadow: inset 0 0 0 1px #ffffff24;
  font-size: 12.5px;
  font-weight: 550;
  line-height: 17px;
}

b {
  font-weight: 700;
}

.name {
  color: var(--felt-ink);
}

.pill.is-gain {
  background: #d9f7e2;
  color: #073b20;
}

.pill.is-loss {
  background: #5e1519;
  color: #ffe3df;
}

.pill.active,
.pill.blackjack {
  background: linear-gradient(var(--accent-bright), var(--accent));
  color: var(--on-accent);
}

.reason {
  color: #f4f1e2;
  font-size: 11px;
  line-height: 11.5px;
  text-shadow: 0 1px 2px #000a;
  text-wrap: balance;
}

@media (forced-colors: active) {
  .pill {
    outline: 1px solid;
  }

  .pill.active {
    background: Highlight;
    color: HighlightText;
    forced-color-adjust: none;
  }
}
</style>
