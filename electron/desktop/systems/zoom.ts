import type { Size } from 'electron';
import { LEAST_PAGE } from './geometry';

export type ZoomOrder = 'in' | 'out' | 'reset';

const ZOOM_STEPS = [0.5, 0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4];

const zoomToFit = ({ width, height }: Size): number =>
  Math.floor(100 * Math.min(width / LEAST_PAGE.width, height / LEAST_PAGE.height)) / 100;

/** The most zoom that leaves the least page. It is under 1 only where the screen is too small for that. */
export const zoomLimit = (content: Size, leastContent: Size): number =>
  Math.max(zoomToFit(content), Math.min(1, zoomToFit(leastContent)), ZOOM_STEPS[0]);

export const zoomWithin = (wanted: number, limit: number): number =>
  Math.max(ZOOM_STEPS[0], Math.min(wanted, limit));

/** A step from what is shown, which is less than was wanted while the window is too small for that. */
export function zoomAfter(order: ZoomOrder, wanted: number, limit: number): number {
  const shown = zoomWithin(wanted, limit);
  if (order === 'reset') return 1;
  if (order === 'out') return ZOOM_STEPS.findLast((step) => step < shown) ?? shown;
  return ZOOM_STEPS.find((step) => step > shown && step <= Math.max(1, limit)) ?? wanted;
}
