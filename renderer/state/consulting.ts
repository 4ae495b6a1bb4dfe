import { watch } from 'vue';
import { call } from '../bridge';
import { useTable } from './table';

/** For what has an answer to every hand: tells main of each decision that waits while it is in sight. */
export function useConsulting(inSight: () => boolean = () => true): void {
  const table = useTable();
  watch(
    () => inSight() && table.turn,
    (turn) => turn && call('coach.consulted', { revision: table.committed.revision }),
    { immediate: true },
  );
}
