import type { CellAddress } from '@shared/game/chart';
import { type Screen, SCREENS } from '@shared/ipc/desktop';
import type { Filter, Progress, Scope } from '@shared/player/history';
import type { RoundView } from '@shared/game/round';
import { type Rules, sameRules } from '@shared/game/rules';
import { defineStore } from 'pinia';
import { ref, shallowReactive, shallowRef, watch } from 'vue';
import { call, listen } from '../bridge';

export type DialogName = 'picker' | 'rules' | 'keys' | 'export' | 'restore';

export const HISTORY_VIEWS = ['sittings', 'rounds'] as const;

/** A round to replay, from one of its decisions or else from the one that matters most. */
export interface ReplayStart {
  id: string;
  decision?: number;
}

/** A position for the board: a decision as it stood, or a hand from a cell of the chart. */
export type BoardStart = { rules: Rules } & ({ view: RoundView } | { cell: CellAddress });

/** Where the player is, and what is going on in the background. */
export const useShell = defineStore('shell', () => {
  // Kept in the address, which outlives a crash of the page.
  const screen = ref<Screen>(SCREENS.find((name) => location.hash === `#${name}`) ?? 'table');
  watch(screen, (name) => history.replaceState(null, '', `#${name}`));

  const dialog = ref<DialogName | null>(null);
  const filter = shallowRef<Filter>({});
  const historyView = ref<(typeof HISTORY_VIEWS)[number]>('sittings');
  /** The id of the sitting under review. */
  const sitting = ref<number | null>(null);
  /** Which of the review's buttons had the focus as it gave way to the board. */
  const reviewButton = ref<number | null>(null);
  watch(sitting, () => (reviewButton.value = null), { flush: 'sync' });
  const replay = shallowRef<ReplayStart | null>(null);
  /** The board takes it, and clears it. */
  const boardStart = shallowRef<BoardStart | null>(null);
  /** Where the board was opened from, as it was left. */
  const beforeBoard = ref<Screen | null>(null);
  const practice = shallowRef<{ cell?: CellAddress } | null>(null);
  /** Whose mistakes are practised. It outlasts a visit to another screen. */
  const practiceOrigin = ref<Scope['origin']>();

  /** Kept here, so that opening a leak's rounds and coming back loses nothing. */
  const statistics = shallowReactive<{ scope: Scope; leak?: CellAddress }>({ scope: {} });

  const job = shallowRef<Progress | null>(null);
  const ungraded = ref(0);
  /** Rises when screens that show the history should read it again. */
  const historyVersion = ref(0);

  listen('job', (progress) => (job.value = progress));
  listen('history-changed', forgetWhatIsGone);
  listen('grading', ({ left }) => {
    ungraded.value = left;
    if (left === 0) historyVersion.value++;
  });

  /** After rounds have been erased, removed or set aside. */
  async function forgetWhatIsGone(): Promise<void> {
    // Sittings are numbered afresh, so an old id could even name another one.
    sitting.value = null;
    if (filter.value.sitting) filter.value = { ...filter.value, sitting: undefined };
    historyVersion.value++;

    const { rules } = filter.value;
    const played = rules && (await call('history.tables'));
    if (rules && played?.ok && !played.value.some((each) => sameRules(each, rules)))
      filter.value = { ...filter.value, rules: undefined };
  }

  function go(to: Screen): void {
    replay.value = sitting.value = practice.value = beforeBoard.value = null;
    screen.value = to;
  }

  function review(what: { filter?: Filter; replay?: string }): void {
    go('history');
    filter.value = what.filter ?? {};
    if (what.replay) replay.value = { id: what.replay };
    else historyView.value = 'rounds';
  }

  function reviewSitting(id: number): void {
    go('history');
    sitting.value = id;
  }

  /** Unlike `go`, it closes nothing, so that the board can lead back. */
  function analyse(start: BoardStart): void {
    boardStart.value = start;
    beforeBoard.value = screen.value;
    screen.value = 'analyse';
  }

  function practise(cell?: CellAddress): void {
    go('practice');
    practice.value = { cell };
  }

  return {
    screen,
    dialog,
    filter,
    historyView,
    sitting,
    reviewButton,
    replay,
    boardStart,
    beforeBoard,
    practice,
    practiceOrigin,
    statistics,
    job,
    ungraded,
    historyVersion,
    forgetWhatIsGone,
    go,
    review,
    reviewSitting,
    analyse,
    practise,
  };
});
