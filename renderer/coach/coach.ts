import { type Advice, isMistake, type Verdict, verdictOn } from '@shared/advice';
import type { Action } from '@shared/round';
import { computed, reactive, shallowRef, watch } from 'vue';
import { call } from '../bridge';
import { useSettings } from '../settings/store';
import { useTable } from '../table/store';

export interface Coach {
  /** Only ever for the decision on the felt. */
  advice: Advice | null;
  warning: Verdict | null;
  /** Why there is no hint to be had, or null. */
  blocked: string | null;
  hint(): Promise<void>;
  /** False when the choice is not to be played yet: the player is being asked once more. */
  allows(action: Action): Promise<boolean>;
}

export function useCoach(): Coach {
  const table = useTable();
  const settings = useSettings();
  const shown = shallowRef<{ revision: number; advice: Advice; warning?: Verdict } | null>(null);
  const current = computed(() =>
    table.turn && shown.value?.revision === table.committed.revision ? shown.value : null,
  );

  const blocked = computed(() => {
    if (settings.values.coach === 'off') return 'The coach is off. Turn it on in Settings.';
    return table.turn ? null : 'A hint is for a hand in play.';
  });

  async function hint(): Promise<void> {
    if (blocked.value) return table.complain(blocked.value);
    const { revision } = table.committed;
    const reply = await call('coach.advise', { revision });
    if (revision !== table.committed.revision) return;
    if (!reply.ok) return table.complain(`No hint this time. ${reply.message}`);
    table.message = null;
    shown.value = { revision, advice: reply.value };
  }

  async function allows(action: Action): Promise<boolean> {
    const { turn } = table;
    if (settings.values.coach !== 'warn' || !turn || current.value?.warning?.action === action) return true;
    const { revision } = table.committed;
    const reply = await call('coach.advise', { revision });
    if (revision !== table.committed.revision || table.busy) return false;
    // Play goes on without the analyser.
    if (!reply.ok) return true;
    const warning = verdictOn(reply.value, action, turn.bet);
    if (!isMistake(warning.grade)) return true;
    shown.value = { revision, advice: reply.value, warning };
    return false;
  }

  watch(
    () => settings.values.coach === 'always' && table.turn,
    (turn) => turn && hint(),
    { immediate: true },
  );

  return reactive({
    advice: computed(() => current.value?.advice ?? null),
    warning: computed(() => current.value?.warning ?? null),
    blocked,
    hint,
    allows,
  });
}
