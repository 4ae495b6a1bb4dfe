import type { CardView, HandView, RoundView } from '@shared/round';
import { BOX_RADIUS, CARD, onCurve, type Point, type Stage } from './stage';

export interface Area extends Point {
  width: number;
  height: number;
}

/** `x` and `y` are the card's centre. */
export interface PlacedCard extends CardView, Point {
  scale: number;
  crosswise: boolean;
  /** Later cards lie on top. */
  layer: number;
}

export interface PlacedHand {
  hand: HandView;
  cards: PlacedCard[];
  /** What the cards cover. */
  area: Area;
  plaque: Area;
}

/** Shares of a card that must stay uncovered for its rank to be read, and that look best. */
const STEP = { across: { least: 0.27, best: 0.42 }, down: { least: 0.28, best: 0.45 } };
const SCALES = [1, 0.92, 0.84, 0.76, 0.68];
const GAP = 8;

/** The largest cards, in the fewest rows, that fit the room with every rank in sight. */
function fit(count: number, room: Area): { scale: number; perRow: number; rows: number } {
  const options = SCALES.map((scale) => {
    const width = CARD.width * scale;
    const mostPerRow = Math.max(1, 1 + Math.floor((room.width - width) / (width * STEP.across.least)));
    const rows = Math.max(1, Math.ceil(count / mostPerRow));
    return { scale, rows, perRow: Math.ceil(count / rows) };
  });
  const fits = options.find(
    ({ scale, rows }) => CARD.height * scale * (1 + (rows - 1) * STEP.down.least) <= room.height,
  );
  return fits ?? options[options.length - 1];
}

/** Fans cards out, centred along the bottom of the room. */
function fan(
  cards: CardView[],
  room: Area,
  lastCrosswise: boolean,
  widest = STEP.across.best,
): Pick<PlacedHand, 'cards' | 'area'> {
  const { scale, perRow, rows } = fit(cards.length, room);
  const [width, height] = [CARD.width * scale, CARD.height * scale];
  const across = Math.min(width * widest, (room.width - width) / Math.max(1, perRow - 1));
  const down = Math.min(height * STEP.down.best, (room.height - height) / Math.max(1, rows - 1));
  const overhang = lastCrosswise ? height - width : 0;
  const size = {
    width: width + Math.max(0, perRow - 1) * across + overhang,
    height: height + (rows - 1) * down,
  };
  const area = { x: room.x + (room.width - size.width) / 2, y: room.y + room.height - size.height, ...size };
  return {
    area,
    cards: cards.map((card, layer) => {
      const crosswise = lastCrosswise && layer === cards.length - 1;
      const x = area.x + (layer % perRow) * across + (crosswise ? height : width) / 2;
      return {
        ...card,
        x,
        y: area.y + Math.floor(layer / perRow) * down + height / 2,
        scale,
        crosswise,
        layer,
      };
    }),
  };
}

export function placeDealer(stage: Stage, { dealer }: RoundView): Pick<PlacedHand, 'cards' | 'area'> {
  const width = stage.narrow ? 280 : 340;
  const room = { x: (stage.width - width) / 2, y: stage.dealerTop, width, height: CARD.height };
  // A dealer lays cards side by side while there is room.
  return fan(dealer.cards, room, false, 1.08);
}

/** -1 or 1 for the two hands of a split box, otherwise 0. */
export function sideOf({ hands }: RoundView, hand: HandView): number {
  const sharing = hands.filter(({ box }) => box === hand.box);
  return sharing.length === 1 ? 0 : 2 * sharing.indexOf(hand) - 1;
}

export function placeHands(stage: Stage, view: RoundView): PlacedHand[] {
  return view.hands.map((hand) => {
    const side = sideOf(view, hand);
    const box = onCurve(stage, hand.box, stage.boxY);
    const width = stage.boxSpacing / (side === 0 ? 1 : 2) - GAP;
    const x = box.x + (side * stage.boxSpacing) / 4 - width / 2;
    const plaque = { x, y: box.y - BOX_RADIUS - 3 - stage.plaqueHeight, width, height: stage.plaqueHeight };
    const top = onCurve(stage, hand.box, stage.insuranceY).y + 15;
    const room = { x, y: top, width, height: plaque.y - 5 - top };
    return { hand, plaque, ...fan(hand.cards, room, hand.doubled && hand.cards.length === 3) };
  });
}
