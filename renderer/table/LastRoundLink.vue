<script setup lang="ts">
import { isMistake } from '@shared/game/advice';
import { computed, onActivated, shallowRef } from 'vue';
import { call, listen } from '../bridge';
import { ADDRESS, usePlaces } from '../state/places';
import { useTable } from '../state/table';
import { t } from '../words/language';

/** Leads to the mistakes of the round that lies settled on the table. */
const table = useTable();
const places = usePlaces();
const graded = shallowRef<{ id: string; mistakes: number }>();
const id = computed(() => (table.inRound ? null : table.committed.roundId));
const mistakes = computed(() => (graded.value?.id === id.value ? graded.value.mistakes : 0));

/** Asking starts the history's reader, so it is only for what no event tells. */
async function lookUp(): Promise<void> {
  const asked = id.value;
  const replay = asked && (await call('history.replay', { id: asked }));
  if (!replay || asked !== id.value) return;
  const decisions = replay.ok ? replay.value.decisions : [];
  graded.value = { id: asked, mistakes: decisions.filter(({ grade }) => isMistake(grade)).length };
}

/** The round may have been erased or set aside. */
const makeSure = (): unknown => mistakes.value > 0 && lookUp();

listen('grading', ({ latest }) => latest && (graded.value = latest));
listen('history-changed', makeSure);
onActivated(makeSure);
defineExpose({ lookUp });
</script>

<template>
  <button v-if="id && mistakes > 0" class="link" @click="places.go(ADDRESS.replay({ id }))">
    {{ t('play.review', { count: mistakes }) }}
  </button>
</template>
