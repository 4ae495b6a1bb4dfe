import { isMistake } from '@shared/game/advice';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { call, listen } from '../bridge';
import { useShell } from './shell';
import { useTable } from './table';

/** The mistakes of the round that lies settled on the table. */
export const useLastRound = defineStore('last-round', () => {
  const table = useTable();
  const shell = useShell();
  const graded = shallowRef<{ id: string; mistakes: number; historyVersion: number }>();
  const settledId = computed(() => (table.inRound ? null : table.committed.roundId));
  const idAtLaunch = settledId.value;
  const flawed = computed(() =>
    graded.value?.id === settledId.value && graded.value.mistakes > 0 ? graded.value : null,
  );

  function note(id: string, mistakes: number): void {
    graded.value = { id, mistakes, historyVersion: shell.historyVersion };
  }

  /**
   * Asking starts the history's reader, so it is only for what no event tells: a round played before
   * this launch, and whether a flawed one has since been erased or set aside.
   */
  async function lookUp(): Promise<void> {
    const id = settledId.value;
    const unknown = id === idAtLaunch && !graded.value;
    const doubtful = flawed.value && flawed.value.historyVersion !== shell.historyVersion;
    if (!id || !(unknown || doubtful)) return;
    const replay = await call('history.replay', { id });
    const decisions = replay.ok ? replay.value.decisions : [];
    if (id === settledId.value) note(id, decisions.filter(({ grade }) => isMistake(grade)).length);
  }

  listen('grading', ({ latest }) => latest && note(latest.id, latest.mistakes));
  listen('history-changed', lookUp);

  return { flawed, lookUp };
});
