import { isMistake, type Verdict } from '../game/advice';
import { type Hundredths, sum } from '../game/money';
import type { GradeTotals } from './statistics';

interface Tallied {
  edge: number;
  bets: Hundredths[];
  net: Hundredths;
  /** Of the mistakes alone. */
  cost: Hundredths;
  grades: Pick<Verdict, 'values' | 'grade'>[];
  /** Indexes into `grades`. */
  advised: number[];
}

/** What one graded round adds to the statistics. */
export function tally({ edge, bets, net, cost, grades, ...round }: Tallied): GradeTotals {
  const decisions = grades.map((grade, index) => ({ ...grade, advised: round.advised.includes(index) }));
  // A box that can only decline insurance has made no choice.
  const choices = decisions.filter(({ values }) => Object.keys(values).length > 1);
  const advised = choices.filter((choice) => choice.advised);
  const unaided = choices.filter((choice) => !choice.advised);
  const expected = edge * sum(bets);
  return {
    graded: 1,
    decisions: unaided.length,
    correct: unaided.filter(({ grade }) => !isMistake(grade)).length,
    advised: advised.length,
    advisedCorrect: advised.filter(({ grade }) => !isMistake(grade)).length,
    expected,
    cost,
    variance: (net - expected + cost) ** 2,
  };
}
