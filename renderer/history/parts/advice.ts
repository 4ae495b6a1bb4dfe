import type { Advice } from '@shared/game/advice';
import type { DecisionAddress } from '@shared/player/sittings';
import type { ShallowRef } from 'vue';
import { ask } from '../../state/ask';
import { useQuery } from '../../ui/query';

/** What the coach would have said at a decision of a stored round. */
export const useAdviceAt = (at: () => DecisionAddress | undefined): ShallowRef<Advice | undefined> =>
  useQuery(
    () => {
      const address = at();
      return address && { id: address.id, decision: address.decision };
    },
    (address) => address && ask('history.advice', address),
  );
