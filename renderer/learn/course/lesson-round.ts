import type { LessonMove, Stack } from '@shared/game/lessons';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { computed, type ComputedRef, onDeactivated, ref, shallowRef } from 'vue';
import { type Playback, usePlayback } from '../../felt/playback';
import { ask } from '../../state/ask';
import { useSettings } from '../../state/settings';
import { useKeys } from '../../ui/keys';
import { bind } from '../../ui/shortcuts';

export interface LessonRound {
  view: Playback['view'];
  /** Main has not answered, or cards are on their way. */
  busy: ComputedRef<boolean>;
  advice: ComputedRef<LessonMove['advice']>;
  deal(rules: Rules, stack: Stack): Promise<void>;
  act(action: Action): Promise<void>;
}

/** One round after another at the course's own table. */
export function useLessonRound(): LessonRound {
  const settings = useSettings();
  const playback = usePlayback(
    () => settings.pace,
    () => settings.volume,
  );
  const latest = shallowRef<LessonMove>();
  const awaited = ref(0);
  const busy = computed(() => awaited.value > 0 || playback.playing.value);
  useKeys(() => (playback.playing.value ? bind({ skip: playback.skip }) : {}));

  onDeactivated(playback.skip);

  async function show(reply: Promise<LessonMove | undefined>): Promise<void> {
    awaited.value++;
    const move = await reply;
    awaited.value--;
    if (!move) return;
    latest.value = move;
    await playback.play(move.frames);
  }

  return {
    view: playback.view,
    busy,
    advice: computed(() => (busy.value ? null : (latest.value?.advice ?? null))),
    deal(rules, stack) {
      playback.show(null);
      return show(ask('course.deal', { rules, ...stack }));
    },
    act: (action) => show(ask('course.act', { revision: latest.value?.table.revision ?? 0, action })),
  };
}
