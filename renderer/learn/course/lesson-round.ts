import type { LessonMove, LessonRound } from '@shared/ipc/course';
import { computed, type ComputedRef, onDeactivated, watch } from 'vue';
import { type Playback, usePlayback } from '../../felt/playback';
import { ask } from '../../state/ask';
import { useSettings } from '../../state/settings';
import { useKeys } from '../../ui/keys';
import { useQuery } from '../../ui/query';
import { bind } from '../../ui/shortcuts';

interface Shown {
  view: Playback['view'];
  /** Main has not answered, or cards are on their way. */
  busy: ComputedRef<boolean>;
  advice: ComputedRef<LessonMove['advice']>;
}

/** Shows a round, and plays out each action that is added to it. */
export function useLessonRound(round: () => LessonRound | undefined): Shown {
  const settings = useSettings();
  const playback = usePlayback(
    () => settings.pace,
    () => settings.volume,
  );
  const move = useQuery(round, (wanted) => wanted && ask('course.play', wanted));
  watch(move, (next) => next && playback.play(next.frames), { flush: 'sync' });
  watch(
    () => round()?.seed,
    () => playback.show(null),
  );
  useKeys(() => (playback.playing.value ? bind({ skip: playback.skip }) : {}));
  onDeactivated(playback.skip);

  const busy = computed(() => Boolean(round() && !move.value) || playback.playing.value);
  return {
    view: playback.view,
    busy,
    advice: computed(() => (busy.value ? null : (move.value?.advice ?? null))),
  };
}
