import { EUROPEAN } from '@shared/game/rules';
import { cellKey, chartChoice, costOf } from '@shared/game/chart';
import { chartFor } from '../../electron/analysis/chart';
import { improvementIn } from '../../electron/history/improvement';
import { positionOf } from '../../electron/engine/position';
import { seededRandom } from '../../electron/learn/hands/seeded';
import { pick, playOut, seeded } from './random';

/** The chance of taking any other action than the chart's, by the share of the rounds played. */
export const PLAYERS = {
  steady: (rate) => () => rate,
  'halving at once': (rate) => (done) => (done < 0.5 ? rate : rate / 2),
  'halving steadily': (rate) => (done) => rate * (1 - done / 2),
};

/** The decisions of real rounds played by the chart, each with what its other actions would cost. */
export function roundsToDraw(rules, count) {
  const [random, { cells }] = [seeded('rounds to draw'), chartFor(rules)];
  return Array.from({ length: count }, () => {
    const decisions = [];
    playOut(random, rules, [0, 100, 0], (round) => {
      const { cell, actions } = positionOf(round);
      const { values } = cells[cellKey(cell)];
      const best = chartChoice(cells[cellKey(cell)], actions);
      const others = actions.filter((action) => action !== best);
      decisions.push({ cell, costs: others.map((action) => costOf(values, action) - costOf(values, best)) });
      return best;
    });
    return decisions;
  });
}

/** The share of so many seeded players that is told each trend after 1,200 rounds. */
export function trendsTold(pool, slipping, players) {
  const told = { better: 0, worse: 0, unclear: 0 };
  for (let seed = 0; seed < players; seed++) {
    const random = seededRandom(seed, 1, 2);
    const rounds = Array.from({ length: 1200 }, (_, at) => {
      const decisions = pick(random, pool);
      const slips = decisions.filter(() => random(10_000) < 10_000 * slipping(at / 1200));
      const mistakes = slips.map(({ cell, costs }) => ({ cell, cost: pick(random, costs) }));
      return { at, choices: decisions.length, mistakes };
    });
    told[
      improvementIn(
        rounds.filter(({ choices }) => choices > 0),
        1,
      ).trend
    ] += 1 / players;
  }
  return told;
}

/** Rounds of 19 against a 6, in which a card is taken wherever `isWrong` says. */
export const nineteens = (count, isWrong, changes = () => ({})) =>
  Array.from({ length: count }, (_, at) => ({
    id: `round ${at}`,
    playedAt: 1e12 + at * 1000,
    rules: EUROPEAN,
    bankroll: null,
    bets: [0, 1000, 0],
    deck: ['Ts', '6d', '9h', 'Kc', 'Qs'],
    actions: [isWrong(at) ? 'hit' : 'stand'],
    advised: [],
    ...changes(at),
  }));
