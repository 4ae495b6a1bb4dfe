import { lostSoFar } from '@shared/ipc/guests';
import type { Hundredths } from '@shared/game/money';
import type { TableView } from '@shared/game/round';

/** What a guest who leaves now is handed back: the stakes that an unfinished round has not yet lost. */
export const stillInPlay = ({ round }: TableView): Hundredths =>
  round?.turn ? round.staked - lostSoFar(round) : 0;
