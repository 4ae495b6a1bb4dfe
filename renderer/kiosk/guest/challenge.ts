import type { KioskStatus } from '@shared/ipc/desktop';
import { CHALLENGE_ROUNDS } from '@shared/ipc/guests';
import { computed, type ComputedRef, ref, watch } from 'vue';
import { useTable } from '../../state/table';

export interface ChallengeProgress {
  /** The one being played, or about to be. */
  round: number;
  finished: number;
}

/** How far the guest's challenge has got on the felt, which is behind main while cards are dealt. Null in free play. */
export function useChallenge(status: () => KioskStatus): ComputedRef<ChallengeProgress | null> {
  const table = useTable();
  const dealt = ref(0);
  let lastId: string | null = null;

  watch(
    status,
    ({ guest, challengeRounds }) => {
      dealt.value = (challengeRounds ?? 0) + (guest?.round?.turn ? 1 : 0);
      lastId = guest?.roundId ?? null;
    },
    { immediate: true, flush: 'sync' },
  );
  watch(
    () => table.committed.roundId,
    (id) => {
      if (id && id !== lastId) dealt.value++;
      lastId = id;
    },
  );

  return computed(() => {
    if (status().challengeRounds === null) return null;
    const finished = dealt.value - Number(table.inRound);
    return { finished, round: Math.min(finished + 1, CHALLENGE_ROUNDS) };
  });
}
