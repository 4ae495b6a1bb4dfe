import type { Frame, RoundView } from '@shared/game/round';
import { STAKING_ACTIONS } from '@shared/game/actions';
import { onScopeDispose, type Ref, ref, type ShallowRef, shallowRef } from 'vue';
import { justShuffled, type ShownView, shuffleLengths } from './moments';
import { playSound, soundOf } from './sound/sounds';

/** As long as the card is lifted, in card-lengths. */
const PEEK_LASTS = 3;

const bustBy = ({ event, view }: Frame): boolean =>
  event.type === 'card' && view.hands.some(({ id, score }) => id === event.to && score?.status === 'bust');

/** How long to stay on a frame after it has landed, in card-lengths. */
function lingerOn({ event, view }: Frame, next?: Frame): number {
  if (event.type === 'bets') return view.shoe.cut !== null && justShuffled(view) ? shuffleLengths(view) : 1;
  if (event.type === 'card' || event.type === 'reveal') {
    if (!view.dealer.revealed) return bustBy({ event, view }) ? 1 : 0;
    // The dealer pauses before a card that can bust.
    return next?.event.type === 'card' && (view.dealer.score?.total ?? 0) > 11 ? 1.8 : 1;
  }
  if (event.type === 'choice') return STAKING_ACTIONS.includes(event.action) ? 1.2 : 0;
  return event.type === 'settle' ? 1 : 0;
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
  view: ShallowRef<ShownView | null>;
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
  const view = shallowRef<ShownView | null>(null);
  const playing = ref(false);
  let run = { skipping: false, dropped: false, wake: (): void => undefined };

  async function play(frames: Frame[], onLanded?: (frame: Frame) => void): Promise<void> {
    show(view.value);
    const mine = (run = { ...run, skipping: pace() === 0, dropped: false });
    const wait = (lengths: number): Promise<void> =>
      new Promise((resolve) => setTimeout((mine.wake = resolve), lengths * pace()));

    playing.value = true;
    for (const [index, frame] of frames.entries()) {
      const { type } = frame.event;
      const sound = soundOf(frame, !mine.skipping);
      // Skipped frames would all sound at once, so only the last few are heard.
      if (sound && (!mine.skipping || index >= frames.length - 2)) playSound(sound, volume());
      if (!mine.skipping && type === 'bets' && view.value) playSound('sweep', volume());
      if (!mine.skipping && (type === 'card' || type === 'reveal' || type === 'peek')) {
        view.value = type === 'peek' ? { ...frame.view, peeking: true } : inFlight(frame.view, view.value);
        await wait(type === 'peek' ? PEEK_LASTS : 1);
        if (mine.dropped) return;
      }
      view.value = frame.view;
      onLanded?.(frame);
      if (!mine.skipping && bustBy(frame)) playSound('bust', volume());
      const linger = lingerOn(frame, frames.at(index + 1));
      if (!mine.skipping && linger > 0) await wait(linger);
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
