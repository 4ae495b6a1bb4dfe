// Whether the player's unaided mistakes are costing less than they did.
import { MISTAKE_BANDS } from '@shared/game/advice';
import { type CellAddress, cellKey } from '@shared/game/chart';
import { type Hundredths, sum } from '@shared/game/money';
import type { Rules } from '@shared/game/rules';
import type { Improvement } from '@shared/player/statistics';
import type { Database } from '../store/base/connection';
import { readWarnings } from '../store/history/answers';
import { choicesIn, latestOwnRounds } from '../store/history/own-rounds';
import { ruleSetsLike } from '../store/history/rule-sets';

const ROUNDS = { most: 5000, aPoint: 100 };
const MOST_POINTS = 12;
const HANDS_NAMED = 3;

/** In standard errors. Chance alone gets this far one way or the other about one time in thirteen. */
const CLEAR_FROM = 1.75;

/** With fewer, a slope is far from normally distributed. */
const FEWEST_MISTAKES = 8;

export interface JudgedRound {
  at: number;
  /** The choices made unaided. */
  choices: number;
  /** Their costs are in bets. */
  mistakes: { cell: CellAddress; cost: number }[];
}

const choicesOf = (rounds: JudgedRound[]): number => sum(rounds.map(({ choices }) => choices));

/** Each round's cost beyond its share by choices, with no mistake counted above `most`. */
function excesses(rounds: JudgedRound[], most = Infinity): { rate: number; beyond: number[] } {
  const costs = rounds.map(({ mistakes }) => sum(mistakes.map(({ cost }) => Math.min(cost, most))));
  const rate = sum(costs) / choicesOf(rounds);
  return { rate, beyond: costs.map((cost, index) => cost - rate * rounds[index].choices) };
}

/** How far the cost of a choice climbs from round to round, in standard errors. */
function slopeOf(rounds: JudgedRound[], most?: number): number {
  const { beyond } = excesses(rounds, most);
  const places = rounds.map((_, index) => index - (rounds.length - 1) / 2);
  const squares = (values: number[]): number => sum(values.map((value) => value ** 2));
  const error = Math.sqrt((squares(beyond) * squares(places)) / (rounds.length - 1));
  return sum(beyond.map((value, index) => value * places[index])) / error || 0;
}

/** A few blunders would drown the rest, so the test caps each mistake. The whole cost must still have gone its way. */
function trendOf(rounds: JudgedRound[]): Improvement['trend'] {
  if (sum(rounds.map(({ mistakes }) => mistakes.length)) < FEWEST_MISTAKES) return 'unclear';
  const slope = slopeOf(rounds, MISTAKE_BANDS.blunder);
  if (Math.abs(slope) < CLEAR_FROM || slope * slopeOf(rounds) <= 0) return 'unclear';
  return slope < 0 ? 'better' : 'worse';
}

const stretchesOf = (rounds: JudgedRound[], count: number): JudgedRound[][] =>
  Array.from({ length: count }, (_, index) =>
    rounds.slice(
      Math.floor((index * rounds.length) / count),
      Math.floor(((index + 1) * rounds.length) / count),
    ),
  );

function handsBehind(rounds: JudgedRound[], way: 1 | -1, scale: number): Improvement['hands'] {
  const hands = new Map<string, Improvement['hands'][number]>();
  for (const [index, half] of stretchesOf(rounds, 2).entries()) {
    const share = scale / choicesOf(half);
    for (const { cell, cost } of half.flatMap(({ mistakes }) => mistakes)) {
      const hand = hands.get(cellKey(cell)) ?? { ...cell, before: 0, after: 0 };
      hand[index === 0 ? 'before' : 'after'] += cost * share;
      hands.set(cellKey(cell), hand);
    }
  }
  const moved = ({ before, after }: Improvement['hands'][number]): number => way * (after - before);
  return [...hands.values()]
    .filter((hand) => moved(hand) > 0)
    .sort((a, b) => moved(b) - moved(a))
    .slice(0, HANDS_NAMED);
}

/** @param choicesABox in an average round, advised ones included */
export function improvementIn(rounds: JudgedRound[], choicesABox: number): Improvement {
  const scale = 100 * choicesABox;
  const trend = rounds.length < ROUNDS.aPoint ? 'unclear' : trendOf(rounds);
  const points = Math.min(MOST_POINTS, Math.floor(rounds.length / ROUNDS.aPoint));
  const curve = stretchesOf(rounds, points).map((stretch) => {
    const { rate, beyond } = excesses(stretch);
    // As if one more mistake had been made, or a faultless stretch would have no margin at all.
    const error = Math.hypot(...beyond, MISTAKE_BANDS.blunder) / choicesOf(stretch);
    return {
      at: stretch[stretch.length - 1].at,
      rounds: stretch.length,
      cost: rate * scale,
      margin: 1.96 * error * scale,
    };
  });
  const hands = trend === 'unclear' ? [] : handsBehind(rounds, trend === 'better' ? -1 : 1, scale);
  return { trend, rounds: rounds.length, curve, hands };
}

export function readImprovement(db: Database, { rules }: { rules: Rules }): Improvement {
  const tables = ruleSetsLike(db, rules);
  const rows = tables.length > 0 ? latestOwnRounds(db, tables, ROUNDS.most) : [];
  const warnings = readWarnings(db, tables, (rows.at(0)?.played_at as number | undefined) ?? Infinity);
  let [boxes, allChoices] = [0, 0];
  const rounds = rows.map((row, index): JudgedRound => {
    const choices = choicesIn(row);
    boxes += (JSON.parse(row.bets as string) as Hundredths[]).filter(Boolean).length;
    allChoices += choices.length;
    const unaided = choices.filter(({ advised }) => !advised);
    // A warning stands for the decision that it made an advised one, in the round dealt last before it.
    const until = (rows.at(index + 1)?.played_at as number | undefined) ?? Infinity;
    const since = warnings.findIndex(({ at }) => at >= until);
    const warned = warnings
      .splice(0, since < 0 ? warnings.length : since)
      .slice(0, choices.length - unaided.length);
    const mistakes = [...unaided.filter(({ cost }) => cost > 0), ...warned];
    return { at: row.played_at as number, choices: unaided.length + warned.length, mistakes };
  });
  return improvementIn(
    rounds.filter(({ choices }) => choices > 0),
    allChoices / boxes,
  );
}
