import type { CardView } from '@shared/game/round';
import { type Area, CARD, type Point } from './stage';

/** `x` and `y` are the card's centre. */
export interface PlacedCard extends CardView, Point {
  scale: number;
  /** In degrees. */
  angle: number;
  /** Later cards lie on top. */
  layer: number;
}

export interface Fan {
  cards: PlacedCard[];
  /** What the cards cover. */
  area: Area;
}

interface Manner {
  /** The largest scale wanted. */
  scale: number;
  /** The share of a card that shows beside the next, where there is room. */
  spread: number;
  lastCrosswise?: boolean;
}

/** Shares of a card that must stay uncovered for its rank to be read. */
const LEAST_STEP = { across: 0.3, down: 0.29 };
const BEST_STEP_DOWN = 0.42;
/** Cards shrink by steps, so that most new cards leave the others' size alone. */
const SHRINK = 0.94;
/** Degrees off square, by a card's place in the dealing order. */
const TILTS = [-1.4, 0.9, -0.5, 1.5, 0.4, -1, 1.2];
/** What a tilted corner needs, as a share of a card's width. */
const TILT_MARGIN = 0.02;

/** The scale at which three cards just fit a width. */
export const scaleForThree = (width: number): number =>
  width / (CARD.width * (1 + 2 * LEAST_STEP.across + 3 * TILT_MARGIN));

/** The largest cards, in the fewest rows, that fit the room with every rank in sight. */
function fit(count: number, room: Area, manner: Manner): { scale: number; rows: number } {
  for (let { scale } = manner; ; scale *= SHRINK) {
    const [width, height] = [CARD.width * scale, CARD.height * scale];
    const free = room.width - (manner.lastCrosswise ? height : width) - 2 * TILT_MARGIN * width;
    const rows = Math.ceil(count / (1 + Math.floor(free / (width * LEAST_STEP.across))));
    const fits = free >= 0 && height * (1 + (rows - 1) * LEAST_STEP.down) <= room.height + 0.01;
    // Three cards in two rows would look like two hands.
    if ((fits && (rows <= 1 || count > 4)) || scale < 0.1) return { scale, rows: Math.max(1, rows) };
  }
}

/** Fans cards out, centred along the bottom of the room. */
export function fan(cards: CardView[], room: Area, manner: Manner): Fan {
  const { scale, rows } = fit(cards.length, room, manner);
  const perRow = Math.max(1, Math.ceil(cards.length / rows));
  const [width, height] = [CARD.width * scale, CARD.height * scale];
  const last = manner.lastCrosswise ? height : width;
  const free = room.width - last - 2 * TILT_MARGIN * width;
  const across = Math.min(width * manner.spread, free / Math.max(1, perRow - 1));
  const down = Math.min(height * BEST_STEP_DOWN, (room.height - height) / Math.max(1, rows - 1));
  const size = { width: last + (perRow - 1) * across, height: height + (rows - 1) * down };
  const area = { x: room.x + (room.width - size.width) / 2, y: room.y + room.height - size.height, ...size };
  return {
    area,
    cards: cards.map((card, layer) => {
      const crosswise = manner.lastCrosswise && layer === cards.length - 1;
      return {
        ...card,
        x: area.x + (layer % perRow) * across + (crosswise ? height : width) / 2,
        y: area.y + Math.floor(layer / perRow) * down + height / 2,
        scale,
        angle: TILTS[card.id % TILTS.length] - (crosswise ? 90 : 0),
        layer,
      };
    }),
  };
}
