import { expectOk } from '@shared/result';
import type { Rules } from '@shared/rules';
import { traceRound } from '../engine/position';
import { serve } from '../threads/serve';
import { advise } from './advice';
import { chartFor } from './chart';

/** Lists the dealer's draws, works out the chart and compiles the hot code, ahead of the first real decision. */
function warmUp(rules: Rules): void {
  chartFor(rules);
  const smallPair = traceRound(
    { rules, bankroll: null, bets: [100, 0, 0], deck: ['2s', '3d', '2h', '9c'] },
    [],
  );
  advise(expectOk(smallPair).positions[0]);
}

const api = { advise, chart: chartFor, warmUp };

export type AnalysisApi = typeof api;

serve(api);
