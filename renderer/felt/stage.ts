import type { Box } from '@shared/round';

export interface Point {
  x: number;
  y: number;
}

export const CARD = { width: 70, height: 98 };
export const BOX_RADIUS = 32;

/** The least room, in the felt's own units, for a wide table and for a narrow one, whose labels wrap. */
const SHAPES = [
  { width: 960, height: 470, plaqueHeight: 46 },
  { width: 620, height: 560, plaqueHeight: 84 },
];

/** Under this scale the labels are hard to read, so the printed rules give up their room. */
const LEGIBLE_SCALE = 0.85;
const PRINT_HEIGHT = 44;

/** Where the fixed parts of the felt are. All is in units, which `scale` turns into pixels. */
export interface Stage {
  scale: number;
  width: number;
  height: number;
  narrow: boolean;
  /** Whether there is room for the printed rules. */
  printed: boolean;
  /** The ellipse that the rail, the boxes and the print all follow. */
  curve: { rx: number; ry: number };
  dealerTop: number;
  deck: Point;
  /** Heights at the middle of the table. */
  printY: number;
  insuranceY: number;
  boxY: number;
  railY: number;
  boxSpacing: number;
  plaqueHeight: number;
}

export function stageFor(pixelWidth: number, pixelHeight: number): Stage {
  const fit = ({ width, height }: (typeof SHAPES)[number]): number =>
    Math.min(pixelWidth / width, pixelHeight / height);
  // The narrow shape costs height, so it has to gain something for that.
  const narrow = fit(SHAPES[1]) > 1.12 * fit(SHAPES[0]);
  const whole = SHAPES[Number(narrow)];
  const printed = pixelHeight / whole.height >= Math.min(LEGIBLE_SCALE, pixelWidth / whole.width);
  const saved = printed ? 0 : PRINT_HEIGHT;
  const shape = { ...whole, height: whole.height - saved };
  const scale = fit(shape);
  const width = pixelWidth / scale;
  const height = pixelHeight / scale;
  const spare = height - shape.height;
  const dealerTop = (narrow ? 44 : 14) + 0.2 * spare;
  return {
    scale,
    width,
    height,
    narrow,
    printed,
    curve: { rx: 0.62 * width, ry: narrow ? 170 : 240 },
    dealerTop,
    deck: { x: Math.min(width - (narrow ? 58 : 84), width / 2 + 470), y: dealerTop + CARD.height / 2 + 4 },
    printY: dealerTop + 127 + 0.14 * spare,
    insuranceY: dealerTop + 167 - saved + 0.2 * spare,
    boxY: height - 68 - 0.16 * spare,
    railY: height - 15 - 0.04 * spare,
    boxSpacing: Math.min(width, 1100) * (narrow ? 0.325 : 0.315),
    plaqueHeight: shape.plaqueHeight,
  };
}

/** Where the curve that passes the middle at `y` ends, if it reaches `reach` to either side. */
export function curveEnds(
  { width, curve }: Stage,
  y: number,
  reach: number,
): { left: number; right: number; y: number } {
  const lift = curve.ry * (1 - Math.sqrt(1 - (reach / curve.rx) ** 2));
  return { left: width / 2 - reach, right: width / 2 + reach, y: y - lift };
}

/** The point on that curve at a box's place across the table. */
export function onCurve(stage: Stage, box: Box, y: number): Point {
  const ends = curveEnds(stage, y, (box - 2) * stage.boxSpacing);
  return { x: ends.right, y: ends.y };
}

/** That curve as an SVG path, from left to right. */
export function curvePath(stage: Stage, y: number, reach = stage.curve.rx): string {
  const ends = curveEnds(stage, y, reach);
  return `M ${ends.left} ${ends.y} A ${stage.curve.rx} ${stage.curve.ry} 0 0 0 ${ends.right} ${ends.y}`;
}
