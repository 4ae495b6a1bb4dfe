<script setup lang="ts">
import { BUY_IN } from '@shared/money';
import { computed, watch } from 'vue';
import { prepareSound } from '../felt/sounds';
import { counted, credits } from '../format';
import { useSettings } from '../settings/store';
import { useShell } from '../shell/store';
import PlayArea from './PlayArea.vue';
import { useTable } from './store';
import WelcomeCard from './WelcomeCard.vue';

const table = useTable();
const settings = useSettings();
const shell = useShell();

const flawedRound = computed(() => {
  const latest = shell.latestGraded;
  return !table.inRound && latest?.id === table.committed.roundId && latest.mistakes > 0 ? latest : null;
});

const AFTER_LAUNCH_MS = 400;
if (settings.volume > 0) setTimeout(prepareSound, AFTER_LAUNCH_MS);

const dismissWelcome = (): Promise<void> => settings.update({ welcomed: true });
// It would lie over the cards.
watch(
  () => table.committed.roundId,
  (id) => id && !settings.values.welcomed && dismissWelcome(),
);
</script>

<template>
  <PlayArea>
    <template #felt>
      <WelcomeCard
        v-if="!settings.values.welcomed && !table.view"
        :rules="table.rules"
        @dismiss="dismissWelcome"
      />
    </template>
    <template #status>
      <button v-if="flawedRound" class="link" @click="shell.review({ replay: flawedRound.id })">
        Review {{ counted(flawedRound.mistakes, 'mistake') }}
      </button>
    </template>
    <template #broke>
      <p>The bankroll is spent.</p>
      <button class="button primary" @click="table.buyIn()">Buy in for {{ credits(BUY_IN) }}</button>
    </template>
  </PlayArea>
</template>
