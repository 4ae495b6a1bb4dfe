import type { CSSProperties } from 'vue';
import type { Area, Point } from './stage';

/**
 * To a whole pixel. What moves is a layer of its own, drawn once; without a GPU, a layer that lies square on
 * the pixels is copied where any other must be resampled, which is slow and blurs it.
 */
export const moved = ({ x, y }: Point): string =>
  `translate(round(${x}px, var(--pixel)), round(${y}px, var(--pixel)))`;

export const filling = ({ x, y, width, height }: Area): CSSProperties => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});
