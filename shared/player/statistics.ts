import type { CellAddress } from '../game/chart';
import type { Hundredths } from '../game/money';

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

/** Costs are in bets per 100 rounds on one box. */
export interface Improvement {
  trend: 'better' | 'worse' | 'unclear';
  /** Those that it goes by: the latest in which the player chose unaided. */
  rounds: number;
  /** Stretches of equally many rounds, each with when it ended. The truth is within `margin` about 19 times in 20. */
  curve: { at: number; rounds: number; cost: number; margin: number }[];
  /** Unless it is unclear: the cells that moved most that way, with their cost in the earlier and the later half. */
  hands: (CellAddress & { before: number; after: number })[];
}
