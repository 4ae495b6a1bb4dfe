import type { Edges } from '@shared/ipc/guests';
import { CREDIT, type Hundredths } from '@shared/game/money';
import { credits, edgePercent } from '../../words/format';
import { t } from '../../words/language';

const EXAMPLE_BETS = 1000 * CREDIT;

/** This table's edge, then a casino's, then what `bet` would cost there. With nothing bet, it takes an example. */
export function truthOf({ here, casino }: Edges, bet: Hundredths = 0): [string, string, string] {
  const bets = bet || EXAMPLE_BETS;
  return [
    t(here > 0 ? 'truth.player' : 'truth.house', { edge: edgePercent(Math.abs(here)) }),
    here === casino ? t('truth.isCasino') : t('truth.casino', { edge: edgePercent(-casino) }),
    t(bet ? 'truth.yourBets' : 'truth.anyBets', { bet: credits(bets), cost: credits(-casino * bets) }),
  ];
}
