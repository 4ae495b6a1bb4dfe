import { type Estimate, FAN_SHARES, type Projection, type Plan } from '@shared/ipc/forecast';
import { type Hundredths, sum } from '@shared/game/money';

export interface Trial {
  /** At each mark. */
  bankrolls: Hundredths[];
  played: number;
}

/** Standard errors either side that hold the truth 19 times in 20. */
const Z = 1.96;

/** Wilson's interval, which stays honest for a share near none or all. */
function shareOf(hits: number, trials: number): Estimate {
  const centre = (hits + Z ** 2 / 2) / (trials + Z ** 2);
  const margin = (Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return { value: hits / trials, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** The error comes from whole trials, which are independent where the rounds of one shoe are not. */
function ratioOf(amounts: number[], sizes: number[]): Estimate {
  const value = sum(amounts) / sum(sizes);
  const squares = sum(amounts.map((amount, index) => (amount - value * sizes[index]) ** 2));
  const margin = (Z * Math.sqrt((squares * amounts.length) / (amounts.length - 1))) / sum(sizes);
  return { value, low: value - margin, high: value + margin };
}

export function projectionOf({ bet, bankroll }: Plan, marks: number[], trials: Trial[]): Projection {
  const nets = trials.map(({ bankrolls }) => bankrolls[marks.length - 1] - bankroll);
  return {
    fan: marks.map((round, mark) => {
      const sorted = trials.map(({ bankrolls }) => bankrolls[mark]).sort((a, b) => a - b);
      return { round, bankrolls: FAN_SHARES.map((share) => sorted[Math.floor(share * sorted.length)]) };
    }),
    broke: shareOf(nets.filter((net) => bankroll + net < bet).length, trials.length),
    ahead: shareOf(nets.filter((net) => net > 0).length, trials.length),
    net: ratioOf(
      nets,
      nets.map(() => 1),
    ),
    edge: ratioOf(
      nets,
      trials.map(({ played }) => played * bet),
    ),
  };
}
