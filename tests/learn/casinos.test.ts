import { casinoPlays } from '@shared/game/casinos';
import { EUROPEAN_SHOE, VEGAS_SHOE } from '@shared/game/rules';
import { expect, test } from 'vitest';
import { chartFor } from '../../electron/analysis/chart';

const charts = { europeanShoe: chartFor(EUROPEAN_SHOE), vegasShoe: chartFor(VEGAS_SHOE) };

test.each([
  ['hard-20', 6, 'stand', []],
  ['hard-17', 9, 'hit', ['both stand']],
  ['hard-10', 5, 'hit', ['both double']],
  ['hard-10', 5, 'hit', [], ['hit', 'stand']],
  ['soft-17', 6, 'hit', ['vegasShoe double']],
  ['hard-11', 10, 'double', ['europeanShoe hit']],
  ['hard-16', 10, 'surrender', ['europeanShoe hit']],
  ['insurance', 1, 'decline', []],
])('%s against %i, taught as %s, differs in %j', (row, up, taught, differences, open = undefined) => {
  const plays = casinoPlays(charts, { row, up }, taught, open);
  expect(plays.map(({ where, play }) => `${where} ${play}`)).toEqual(differences);
});
