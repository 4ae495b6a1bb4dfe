import type { Advice, Verdict } from '../game/advice';
import type { CellAddress } from '../game/chart';
import type { Hundredths } from '../game/money';
import type { RoundView } from '../game/round';

/** Known as soon as a round is stored. */
interface PlayTotals {
  rounds: number;
  hands: number;
  /** Blackjacks that won are among the wins; busts and given-up hands among the losses. */
  wins: number;
  pushes: number;
  losses: number;
  blackjacks: number;
  busts: number;
  staked: Hundredths;
  net: Hundredths;
  biggestWin: Hundredths;
  biggestLoss: Hundredths;
}

/** Known once it is graded. */
export interface GradeTotals {
  graded: number;
  decisions: number;
  correct: number;
  advised: number;
  advisedCorrect: number;
  /** The table's edge on the opening bets. */
  expected: Hundredths;
  cost: Hundredths;
  /** The sum of each round's luck, squared. */
  variance: number;
}

/** Known once the edge of its shoe has been worked out. */
export interface ShoeTotals {
  /** The bets times how much better than a full shoe each round's was. */
  counting: Hundredths;
  /** The rounds that are still waiting for that. */
  edgesDue: number;
}

/** A round, a day or a month, by how many there are. */
export interface SeriesPoint {
  at: number;
  net: Hundredths;
  expected: Hundredths;
  decisions: number;
  correct: number;
}

export interface Statistics {
  totals: PlayTotals & GradeTotals & ShoeTotals;
  /** net = edge + counting − mistakes + luck, in whole hundredths. */
  split: { edge: Hundredths; counting: Hundredths; mistakes: Hundredths; luck: Hundredths };
  /** The luck in standard deviations, or null while there are too few rounds to say. */
  luckScore: number | null;
  series: { per: 'round' | 'day' | 'month'; points: SeriesPoint[] };
}

export interface Leak extends CellAddress {
  rounds: number;
  cost: Hundredths;
}

/** How the mistakes being practised stand. */
export type PracticeCounts = Record<'due' | 'resting' | 'retired', number>;

export interface Question {
  key: string;
  view: RoundView;
  /** What this position has cost in real play; 0 for one taken from the chart. */
  lost: Hundredths;
  /** Whether any of that was in imported rounds. */
  imported: boolean;
  counts: PracticeCounts;
  /**
   * Set when practice is over because nothing is due, and this question is only for whoever asks for more.
   * `until` is when the next position comes back, or null when all have retired.
   */
  finished: { until: number | null } | null;
}

export interface Answer {
  advice: Advice;
  verdict: Verdict;
  /** In milliseconds; `soon` is within a few questions. */
  comesBack: number | 'soon' | 'never';
  /** With this answer counted. */
  counts: PracticeCounts;
}
