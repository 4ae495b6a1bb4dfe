import { type Message, say } from '@shared/messages/message';
import type { TableView } from '@shared/round';
import { COUNT_MODES } from '@shared/settings';
import { lasts } from '@shared/shoe';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { call } from '../bridge';
import { signed } from '../words/format';
import { useSettings } from './settings';
import { useTable } from './table';

export const ROUNDS_BETWEEN_QUIZZES = 4;

/** The count of the live shoe, its quiz, and the edge of the next round. */
export const useCount = defineStore('count', () => {
  const table = useTable();
  const settings = useSettings();
  const offered = computed(() => lasts(table.rules));
  const mode = computed(() => (offered.value ? settings.values.count : 'off'));

  /** Rounds dealt since the player was last told the count, or asked for it. */
  const rounds = ref(0);
  const told = ref(true);
  const verdict = shallowRef<Message | null>(null);
  const fresh = computed(() => !table.inRound && table.shoe.gone === 0);
  const asking = computed(
    () => mode.value === 'quiz' && !table.inRound && !fresh.value && rounds.value >= ROUNDS_BETWEEN_QUIZZES,
  );
  const visible = computed(
    () => mode.value === 'shown' || (mode.value === 'quiz' && (told.value || fresh.value)),
  );

  function tell(says: Message | null): void {
    rounds.value = 0;
    told.value = true;
    verdict.value = says;
  }

  // Whoever starts on the quiz in the middle of a shoe needs a count to go on from.
  watch(mode, () => tell(null));
  watch(fresh, (now) => now && tell(null), { flush: 'sync' });
  watch(
    () => table.committed.roundId,
    (id) => {
      if (!id) return;
      // Dealing over a question skips it.
      rounds.value = (rounds.value % ROUNDS_BETWEEN_QUIZZES) + 1;
      told.value = false;
      verdict.value = null;
    },
    { flush: 'sync' },
  );

  /** Null skips the question. */
  function answer(guess: number | null): void {
    if (!asking.value) return;
    const count = signed(table.shoe.count);
    if (guess === null) tell(say('liveCount.skipped', { count }));
    else if (guess === table.shoe.count) tell(say('liveCount.right', { count }));
    else tell(say('liveCount.wrong', { count, guess: signed(guess) }));
  }

  /** Tied to the view that it was asked for, so a late one never shows. Null if it could not be had. */
  const worked = shallowRef<{ about: TableView; edge: number | null } | null>(null);
  // Asked for as soon as main has settled the round, while its cards are still landing here.
  watch(
    () => mode.value !== 'off' && !table.committed.round?.turn && table.committed,
    async (about) => {
      if (!about) return;
      const reply = await call('coach.edge', { revision: about.revision });
      if (about === table.committed) worked.value = { about, edge: reply.ok ? reply.value : null };
    },
    { immediate: true },
  );

  return {
    offered,
    mode,
    asking,
    visible,
    verdict,
    /** The round just played was the last of its shoe. */
    shuffled: computed(() => offered.value && fresh.value && Boolean(table.committed.round?.shoe.due)),
    /** Undefined while it is being worked out, and null when there is none to show. */
    edge: computed(() => {
      if (table.inRound) return null;
      return worked.value?.about === table.committed ? worked.value.edge : undefined;
    }),
    answer,
    nextMode(): void {
      if (table.refuses(() => (offered.value ? null : say('liveCount.notHere')))) return;
      void settings.update({
        count: COUNT_MODES[(COUNT_MODES.indexOf(mode.value) + 1) % COUNT_MODES.length],
      });
    },
  };
});
