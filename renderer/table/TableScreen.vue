<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core';
import { watch } from 'vue';
import { prepareSound } from '../felt/sound/sounds';
import { useLastRound } from '../state/last-round';
import { ADDRESS, usePlaces } from '../state/places';
import { useSettings } from '../state/settings';
import PlayArea from '../play/PlayArea.vue';
import { useTable } from '../state/table';
import { t } from '../words/language';
import SittingLine from './SittingLine.vue';
import WelcomeCard from './WelcomeCard.vue';

const table = useTable();
const settings = useSettings();
const places = usePlaces();
const lastRound = useLastRound();

const AFTER_LAUNCH_MS = 400;
useTimeoutFn(() => {
  if (settings.volume > 0) void prepareSound();
  void lastRound.lookUp();
}, AFTER_LAUNCH_MS);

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
        @learn="places.go(ADDRESS.lesson('first-round'))"
      />
    </template>
    <template #status>
      <button
        v-if="lastRound.flawed"
        class="link"
        @click="places.go(ADDRESS.replay({ id: lastRound.flawed.id }))"
      >
        {{ t('play.review', { count: lastRound.flawed.mistakes }) }}
      </button>
    </template>
    <template #sitting><SittingLine /></template>
  </PlayArea>
</template>
