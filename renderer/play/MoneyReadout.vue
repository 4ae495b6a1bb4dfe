<script setup lang="ts">
import type { Hundredths } from '@shared/game/money';
import { credits, signedCredits, toneOf } from '../words/format';
import { t } from '../words/language';
import FigurePlate from './FigurePlate.vue';

defineProps<{ bankroll: Hundredths; stake: Hundredths; lastNet: Hundredths | null }>();
</script>

<template>
  <FigurePlate
    :figures="[
      { label: t('readout.bankroll'), text: credits(bankroll), tone: 'bright' },
      { label: t('readout.stake'), text: credits(stake) },
      {
        label: t('readout.last'),
        name: t('readout.lastResult'),
        text: lastNet === null ? '–' : signedCredits(lastNet),
        tone: toneOf(lastNet ?? 0),
      },
    ]"
  />
</template>
