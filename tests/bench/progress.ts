import { EUROPEAN } from '@shared/game/rules';
import { PLAYERS, roundsToDraw, trendsTold } from '../support/improving';
import { report, show } from './report';

export async function progress() {
  const pool = roundsToDraw(EUROPEAN, 20_000);
  for (const [name, player] of Object.entries(PLAYERS)) {
    for (const rate of [0.05, 0.1, 0.2, 0.3]) {
      const { better, worse } = trendsTold(pool, player(rate), 1000);
      report(
        `${name}, from ${100 * rate}% wrong`,
        `better ${show(100 * better, '%')}, worse ${show(100 * worse, '%')}`,
        ...(name === 'steady'
          ? ['either at most 10%', better + worse <= 0.1]
          : ['better at least 90%', better >= 0.9]),
      );
    }
  }
}
