import { lostSoFar } from '@shared/guests';
import type { Hundredths } from '@shared/money';
import type { TableView } from '@shared/round';

/** What a guest who leaves now is handed back: the stakes that an unfinished round has not yet lost. */
export const stillInPlay = ({ round }: TableView): Hundredths =>
  round?.turn ? round.staked - lostSoFar(round) : 0;
