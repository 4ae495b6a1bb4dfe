import type { CellAddress } from '@shared/chart';
import { type Screen, SCREENS } from '@shared/desktop';
import type { Filter, Progress, Scope } from '@shared/history';
import type { Rules } from '@shared/rules';
import { defineStore } from 'pinia';
import { ref, shallowReactive, shallowRef, watch } from 'vue';
import { listen } from '../bridge';

export type DialogName = 'picker' | 'rules' | 'keys' | 'export' | 'restore';

/** Where the player is, and what is going on in the background. */
export const useShell = defineStore('shell', () => {
  // Kept in the address, which outlives a crash of the page.
  const screen = ref<Screen>(SCREENS.find((name) => location.hash === `#${name}`) ?? 'table');
  watch(screen, (name) => history.replaceState(null, '', `#${name}`));

  const dialog = ref<DialogName | null>(null);
  const filter = shallowRef<Filter>({});
  const replay = ref<string | null>(null);
  const practice = shallowRef<{ rules: Rules; cell?: CellAddress } | null>(null);
  /** Whose mistakes are practised. It outlasts a visit to another screen. */
  const practiceOrigin = ref<Scope['origin']>();

  /** Kept here, so that opening a leak's rounds and coming back loses nothing. */
  const statistics = shallowReactive<{ scope: Scope; leaksAt?: Rules; leak?: CellAddress }>({ scope: {} });

  const job = shallowRef<Progress | null>(null);
  const ungraded = ref(0);
  /** Rises when screens that show the history should read it again. */
  const historyVersion = ref(0);

  listen('job', (progress) => (job.value = progress));
  listen('history-changed', () => historyVersion.value++);
  listen('grading', ({ left }) => {
    ungraded.value = left;
    if (left === 0) historyVersion.value++;
  });

  function go(to: Screen): void {
    replay.value = practice.value = null;
    screen.value = to;
  }

  function review(what: { filter?: Filter; replay?: string }): void {
    go('history');
    filter.value = what.filter ?? {};
    replay.value = what.replay ?? null;
  }

  function practise(rules: Rules, cell?: CellAddress): void {
    go('practice');
    practice.value = { rules, cell };
  }

  return {
    screen,
    dialog,
    filter,
    replay,
    practice,
    practiceOrigin,
    statistics,
    job,
    ungraded,
    historyVersion,
    go,
    review,
    practise,
  };
});
