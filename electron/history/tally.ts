import { isMistake, type Verdict } from '@shared/advice';
import { type Hundredths, sum } from '@shared/money';
import type { GradeTotals } from '@shared/statistics';

interface Tallied {
  edge: number;
  bets: Hundredths[];
  net: Hundredths;
  /** Of the mistakes alone. */
  cost: Hundredths;
  decisions: (Pick<Verdict, 'values' | 'grade'> & { advised: boolean })[];
}

/** What one graded round adds to the statistics. */
export function tally({ edge, bets, net, cost, decisions }: Tallied): GradeTotals {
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
