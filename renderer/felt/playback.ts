import { type Frame, type RoundView, STAKING_ACTIONS } from '@shared/round';
import { onScopeDispose, type Ref, ref, type ShallowRef, shallowRef } from 'vue';
import { playSound, soundOf } from './sounds';

/** How long to stay on a frame after it has landed, in card-lengths. */
function lingerOn({ event, view }: Frame): number {
  if (event.type === 'reveal') return 1;
  if (event.type === 'card') return event.to === 'dealer' && view.dealer.cards.length > 2 ? 1 : 0;
  if (event.type === 'choice') return STAKING_ACTIONS.includes(event.action) ? 1.2 : 0;
  return event.type === 'turn' ? 0 : 1;
}

/** The new cards with the old totals, for while a card is still in the air. */
function inFlight(view: RoundView, before: RoundView | null): RoundView {
  return {
    ...view,
    dealer: { ...view.dealer, score: before?.dealer.score ?? null },
    hands: view.hands.map((hand) => ({
      ...hand,
      score: before?.hands.find(({ id }) => id === hand.id)?.score ?? null,
    })),
  };
}

export interface Playback {
  view: ShallowRef<RoundView | null>;
  playing: Ref<boolean>;
  /** Shows each frame in turn. `onLanded` hears of each once it can be seen. */
  play(frames: Frame[], onLanded?: (frame: Frame) => void): Promise<void>;
  /** Drops whatever is playing. */
  show(view: RoundView | null): void;
  /** Runs whatever is playing to its end at once. */
  skip(): void;
}

/** Plays frames that have already happened, so skipping them changes nothing. */
export function usePlayback(pace: () => number, volume: () => number): Playback {
  const view = shallowRef<RoundView | null>(null);
  const playing = ref(false);
  let run = { skipping: false, dropped: false, wake: (): void => undefined };

  async function play(frames: Frame[], onLanded?: (frame: Frame) => void): Promise<void> {
    show(view.value);
    const mine = (run = { ...run, skipping: pace() === 0, dropped: false });
    const wait = (lengths: number): Promise<void> =>
      new Promise((resolve) => setTimeout((mine.wake = resolve), lengths * pace()));

    playing.value = true;
    for (const frame of frames) {
      const sound = soundOf(frame);
      // Skipped frames would all sound at once, so only the last few are heard.
      if (sound && (!mine.skipping || frames.slice(-2).includes(frame))) playSound(sound, volume());
      if (!mine.skipping && (frame.event.type === 'card' || frame.event.type === 'reveal')) {
        view.value = inFlight(frame.view, view.value);
        await wait(1);
        if (mine.dropped) return;
      }
      view.value = frame.view;
      onLanded?.(frame);
      if (!mine.skipping && lingerOn(frame) > 0) await wait(lingerOn(frame));
      if (mine.dropped) return;
    }
    playing.value = false;
  }

  function skip(): void {
    run.skipping = true;
    run.wake();
  }

  function show(next: RoundView | null): void {
    run.dropped = true;
    run.wake();
    playing.value = false;
    view.value = next;
  }

  onScopeDispose(() => show(null));
  return { view, playing, play, show, skip };
}
