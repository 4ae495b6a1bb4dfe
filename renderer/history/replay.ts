import { isMistake } from '@shared/advice';
import type { Cursor, Filter, Order, PageRequest, Replay } from '@shared/history';
import type { Frame, RoundView } from '@shared/round';
import { computed, onScopeDispose, reactive, ref, shallowRef } from 'vue';
import { usePlayback } from '../felt/playback';
import { PACES, useSettings } from '../settings/store';
import { ask } from '../ui/notices';

const DECISION_PAUSE_MS = 1600;

export interface ReplayState {
  replay: Replay | null;
  view: RoundView | null;
  step: number;
  frame: Frame | undefined;
  /** Every decision, with the step at which it is faced. */
  decisions: (Replay['decisions'][number] & { step: number })[];
  running: boolean;
  message: string;
  load(id: string, cursor: Cursor | null): Promise<boolean>;
  seek(step: number): void;
  toggleRunning(): Promise<void>;
  nextRound(direction: PageRequest['direction']): Promise<void>;
  nextMistake(): Promise<void>;
}

/** Steps through a stored round, and on to its neighbours in the list. */
export function useReplay(list: () => { filter: Filter; order: Order }): ReplayState {
  const settings = useSettings();
  const playback = usePlayback(
    () => settings.pace,
    () => settings.volume,
  );
  const replay = shallowRef<Replay | null>(null);
  const step = ref(0);
  const message = ref('');
  /** The token of the automatic play under way. */
  const run = ref<number | null>(null);
  let runs = 0;
  let place: Cursor | null = null;
  onScopeDispose(() => (run.value = null));

  const running = computed(() => run.value !== null);
  const frames = computed(() => replay.value?.frames ?? []);
  const decisions = computed(() => {
    const steps = [...frames.value.keys()].filter((index) => frames.value[index].event.type === 'turn');
    return (replay.value?.decisions ?? []).map((decision, index) => ({ ...decision, step: steps[index] }));
  });
  const mistakeAfter = (after: number): number | undefined =>
    decisions.value.find((decision) => decision.step > after && isMistake(decision.grade))?.step;

  function seek(to: number): void {
    if (frames.value.length === 0) return;
    run.value = null;
    message.value = '';
    step.value = Math.max(0, Math.min(to, frames.value.length - 1));
    playback.show(frames.value[step.value].view);
  }

  /** Opens at the first mistake, or else the first decision. */
  async function load(id: string, cursor: Cursor | null): Promise<boolean> {
    const loaded = await ask('history.replay', { id });
    if (!loaded) return false;
    replay.value = loaded;
    place = cursor ?? loaded.entry.cursor;
    seek(mistakeAfter(-1) ?? decisions.value[0]?.step ?? Infinity);
    return true;
  }

  async function toggleRunning(): Promise<void> {
    if (running.value) return seek(step.value);
    if (step.value === frames.value.length - 1) seek(0);
    const token = ++runs;
    run.value = token;
    while (run.value === token && step.value < frames.value.length - 1) {
      const frame = frames.value[++step.value];
      await playback.play([frame]);
      // Even with no motion, each card must stay long enough to be seen.
      const pause = frame.event.type === 'turn' ? DECISION_PAUSE_MS : settings.pace === 0 ? PACES.normal : 0;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    if (run.value === token) run.value = null;
  }

  async function moveAlong(direction: PageRequest['direction'], also: Filter, atEnd: string): Promise<void> {
    const { filter, order } = list();
    // More than one, because buy-ins and resets lie between the rounds.
    const page = await ask('history.page', {
      filter: { ...filter, ...also },
      order,
      from: place,
      direction,
      limit: 20,
    });
    const found = page?.entries.filter((entry) => entry.kind === 'round').at(direction === 'down' ? 0 : -1);
    if (found) await load(found.id, found.cursor);
    else message.value = atEnd;
  }

  return reactive({
    replay,
    view: playback.view,
    step,
    frame: computed(() => frames.value.at(step.value)),
    decisions,
    running,
    message,
    load,
    seek,
    toggleRunning,
    nextRound: (direction: PageRequest['direction']) =>
      moveAlong(direction, {}, `This is the ${direction === 'down' ? 'last' : 'first'} round in the list.`),
    async nextMistake() {
      const here = mistakeAfter(step.value);
      if (here === undefined)
        await moveAlong('down', { mistakes: true }, 'There are no more mistakes in the list.');
      else seek(here);
    },
  });
}
