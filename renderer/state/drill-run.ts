import { isMistake } from '@shared/game/advice';
import type { DrillAnswer, DrillHand, DrillKind } from '@shared/ipc/drills';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { ask } from './ask';
import { useSchedule } from './due';

export type RunKind = DrillKind | 'due' | 'again';

export interface Run {
  rules: Rules;
  kind: RunKind;
  /** Null while they are being dealt. A hand that was passed without an answer was skipped. */
  hands: (DrillHand & { answer?: DrillAnswer })[] | null;
  /** The hand being asked. Past the last, the run is over. */
  at: number;
  /** What the player's mistakes cost as it began, if that was known. */
  costBefore?: number;
}

/** The run of hands under way. The top bar can start one. */
export const useDrillRun = defineStore('drill-run', () => {
  const schedule = useSchedule();
  const run = ref<Run | null>(null);

  const hand = computed(() => run.value?.hands?.at(run.value.at));
  const answered = computed(() => run.value?.hands?.filter(({ answer }) => answer) ?? []);
  const missed = computed(() =>
    answered.value.filter(({ answer }) => answer && isMistake(answer.verdict.grade)),
  );

  async function start(rules: Rules, kind: Exclude<RunKind, 'again'>, costBefore?: number): Promise<void> {
    run.value = { rules, kind, hands: null, at: 0, costBefore };
    const started = run.value;
    const hands = await ask('drills.deal', { rules, kind });
    if (run.value !== started) return;
    if (hands?.length) started.hands = hands;
    else close();
  }

  function retryMissed(): void {
    const hands = missed.value.map((each) => ({ ...each, answer: undefined }));
    run.value &&= { rules: run.value.rules, kind: 'again', hands, at: 0 };
  }

  async function choose(action: Action): Promise<void> {
    const asked = hand.value;
    if (!run.value || !asked || asked.answer) return;
    const { rules, kind } = run.value;
    const { key, lost } = asked;
    asked.answer = await ask('drills.answer', { rules, key, own: lost > 0, action, again: kind === 'again' });
    schedule.version++;
  }

  function next(): void {
    if (run.value && hand.value) run.value.at++;
  }

  /** Goes to the score, if there is one. */
  function finish(): void {
    if (!run.value?.hands || answered.value.length === 0) return close();
    run.value.at += Number(Boolean(hand.value?.answer));
    run.value.hands.splice(run.value.at);
  }

  function close(): void {
    run.value = null;
    schedule.version++;
  }

  return { run, hand, answered, missed, start, retryMissed, choose, next, finish, close };
});
