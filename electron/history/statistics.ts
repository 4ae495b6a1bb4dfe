import { startOfDay } from '@shared/day';
import type { Scope } from '@shared/history';
import type { SeriesPoint, Statistics } from '@shared/statistics';
import type { Database } from '../store/connection';
import { readRound } from '../store/round-rows';
import type { StoredRound } from '../store/rounds';
import { eachRoundInFileOrder } from '../store/search';
import { countDays, readDays, readTotals } from '../store/totals';
import { tally } from '../grading/tally';

/** With fewer rounds, the spread of their luck is itself mostly luck. */
const ROUNDS_TO_JUDGE_LUCK = 30;

/** Up to here a chart by day would have too few points, and reading each round is still quick. */
const BY_ROUND = { rounds: 2000, days: 30 };

/** Beyond this, days would be narrower than the chart's pixels. */
const MOST_DAYS = 500;

export function readStatistics(db: Database, scope: Scope): Statistics {
  const totals = readTotals(db, scope);
  const edge = Math.round(totals.expected);
  const mistakes = Math.round(totals.cost);
  const counting = Math.round(totals.counting);
  const luck = totals.net - edge - counting + mistakes;
  const judged =
    totals.graded === totals.rounds && totals.rounds >= ROUNDS_TO_JUDGE_LUCK && totals.variance > 0;
  return {
    totals,
    split: { edge, counting, mistakes, luck },
    luckScore: judged ? luck / Math.sqrt(totals.variance) : null,
    series: readSeries(db, scope, totals.rounds),
  };
}

function readSeries(db: Database, scope: Scope, rounds: number): Statistics['series'] {
  const dayCount = countDays(db, scope);
  const per = dayCount > MOST_DAYS ? 'month' : 'day';
  const days = readDays(db, scope, per);
  if (rounds === 0 || rounds > BY_ROUND.rounds || dayCount > BY_ROUND.days) {
    return { per, points: days.map(({ day, ...point }) => ({ at: startOfDay(day), ...point })) };
  }
  const seqs = days.flatMap(({ day }) => [...eachRoundInFileOrder(db, { ...scope, from: day, to: day })]);
  return { per: 'round', points: seqs.map((seq) => pointOf(readRound(db, seq))) };
}

function pointOf({
  playedAt: at,
  net,
  bets,
  cost,
  edge,
  shoeEdge,
  grades,
  advised,
}: StoredRound): SeriesPoint {
  if (!grades || edge === null) return { at, net, expected: 0, decisions: 0, correct: 0 };
  const { expected, decisions, correct } = tally({
    edge: shoeEdge ?? edge,
    bets,
    net,
    cost,
    grades,
    advised,
  });
  return { at, net, expected, decisions, correct };
}
