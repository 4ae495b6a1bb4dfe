import { watch } from 'vue';
import { call } from '../bridge';
import { useInSight } from '../ui/sight';
import { useTable } from './table';

/** For what has an answer to every hand: tells main of each decision that waits while it is in sight. */
export function useConsulting(open: () => boolean = () => true): void {
  const table = useTable();
  const inSight = useInSight();
  watch(
    () => inSight.value && open() && table.turn,
    (turn) => turn && call('coach.consulted', { revision: table.committed.revision }),
    { immediate: true },
  );
}
