import { computed, type WritableComputedRef } from 'vue';
import { useBoard } from '../state/board';
import { handsOf, splitInto } from '../state/layouts';

/** How many hands the box on the board has: 1 unless it has been split. */
export function useSplitHands(): WritableComputedRef<number> {
  const board = useBoard();
  return computed({
    get: () => handsOf(board.layout),
    set(count) {
      const { layout, supposed } = splitInto(board.layout, count, board.supposed);
      board.supposed = supposed;
      board.lay(layout);
    },
  });
}
