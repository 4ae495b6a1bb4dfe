import type { CSSProperties } from 'vue';
import type { Area, Point } from './stage';

export const moved = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

export const filling = ({ x, y, width, height }: Area): CSSProperties => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});
