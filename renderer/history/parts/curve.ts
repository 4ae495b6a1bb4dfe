import type { GraphPoint } from '@shared/player/sittings';

export interface CurveFrame {
  low: number;
  high: number;
  /** Where a point lies, in per cent from the left and from the top. */
  x(round: number): number;
  y(net: number): number;
}

/** Holds every point, and the line of zero. */
export function frameOf(points: GraphPoint[]): CurveFrame {
  const nets = points.map(({ net }) => net);
  const [low, high] = [Math.min(0, ...nets), Math.max(0, ...nets)];
  const last = points[points.length - 1].round;
  return {
    low,
    high,
    x: (round) => (100 * round) / last,
    y: (net) => (high === low ? 50 : (100 * (high - net)) / (high - low)),
  };
}
