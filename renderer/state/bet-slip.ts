import { type Message, say } from '@shared/messages/message';
import { BET_LIMITS } from '@shared/game/phrases';
import { CREDIT, type Hundredths, MAX_BET, sum } from '@shared/game/money';
import type { Box } from '@shared/game/round';
import { computed, type ComputedRef, type ShallowRef, shallowRef } from 'vue';

export const NO_BETS: Hundredths[] = [0, 0, 0];

/** Each change gives null, or why it was not made. */
export interface BetSlip {
  amounts: ShallowRef<Hundredths[]>;
  canUndo: ComputedRef<boolean>;
  startFrom(amounts: Hundredths[]): void;
  add(box: Box, chip: Hundredths): Message | null;
  /** Credits, or else the text that is no number. None empties the box. */
  type(box: Box, typed: number | string): Message | null;
  doubleUp(): Message | null;
  clear(): Message | null;
  undo(): Message | null;
}

/** The bets being placed. Main checks them again at the deal; this is to say no at the chip. */
export function useBetSlip(bankroll: () => Hundredths): BetSlip {
  const amounts = shallowRef(NO_BETS);
  const earlier = shallowRef<Hundredths[][]>([]);

  function change(next: Hundredths[]): Message | null {
    if (next.some((bet) => bet > MAX_BET)) return say('slip.overLimit', { limits: BET_LIMITS });
    if (sum(next) > bankroll()) return say('slip.notCovered');
    earlier.value = [...earlier.value.slice(-99), amounts.value];
    amounts.value = next;
    return null;
  }

  const onBets = (next: Hundredths[]): Message | null =>
    sum(amounts.value) > 0 ? change(next) : say('slip.empty');

  return {
    amounts,
    canUndo: computed(() => earlier.value.length > 0),
    startFrom(start) {
      amounts.value = start;
      earlier.value = [];
    },
    add: (box, chip) => change(amounts.value.with(box - 1, amounts.value[box - 1] + chip)),
    type(box, typed) {
      if (typeof typed === 'string' ? typed !== '' : typed < 1) {
        return say('slip.notABet', { typed, limits: BET_LIMITS });
      }
      return change(amounts.value.with(box - 1, Number(typed) * CREDIT));
    },
    doubleUp: () => onBets(amounts.value.map((bet) => 2 * bet)),
    clear: () => onBets(NO_BETS),
    undo() {
      const last = earlier.value.at(-1);
      if (!last) return say('slip.nothingToUndo');
      amounts.value = last;
      earlier.value = earlier.value.slice(0, -1);
      return null;
    },
  };
}
