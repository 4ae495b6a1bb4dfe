<script setup lang="ts">
import { isMistake } from '@shared/advice';
import { watch } from 'vue';
import { call } from '../bridge';
import { prepareSound } from '../felt/sounds';
import { counted } from '../words/format';
import { useSettings } from '../state/settings';
import { useShell } from '../state/shell';
import { useQuery } from '../ui/query';
import PlayArea from '../play/PlayArea.vue';
import { useTable } from '../state/table';
import WelcomeCard from './WelcomeCard.vue';

const table = useTable();
const settings = useSettings();
const shell = useShell();

const flawedRound = useQuery(
  () => (table.inRound ? null : table.committed.roundId),
  async (id) => {
    if (!id) return undefined;
    // A round that has been erased or set aside has nothing to review.
    const replay = await call('history.replay', { id });
    const mistakes = replay.ok ? replay.value.decisions.filter(({ grade }) => isMistake(grade)).length : 0;
    return mistakes > 0 ? { id, mistakes } : undefined;
  },
);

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
  <PlayArea @refill="table.busy || table.buyIn()">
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
  </PlayArea>
</template>
