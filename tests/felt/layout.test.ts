import { DECK } from '@shared/cards';
import { sum } from '@shared/money';
import { expect, test } from 'vitest';
import { chipsFor } from '../../renderer/felt/chips';
import { placeDealer, placeHands } from '../../renderer/felt/layout';
import { CARD, stageFor } from '../../renderer/felt/stage';

const FELTS = [
  [960, 455],
  [645, 455],
  [800, 335],
  [485, 335],
  [793, 310],
  [1280, 640],
  [1920, 890],
  [3840, 1780],
  [3440, 1200],
  [1080, 1450],
  [1024, 1024],
];

/** Where the rank is printed on a card, as shares of its size. */
const RANK = { width: 0.25, height: 0.25 };

const cards = (count) => DECK.slice(0, count).map((card, id) => ({ id, card }));
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function outline({ x, y, scale, crosswise }) {
  const [width, height] = (crosswise ? [CARD.height, CARD.width] : [CARD.width, CARD.height]).map(
    (side) => side * scale,
  );
  return { x: x - width / 2, y: y - height / 2, width, height };
}

test.each(FELTS)('on a felt of %i by %i, any hands fit apart with every rank in sight', (width, height) => {
  const stage = stageFor(width, height);
  for (const boxes of [
    [1, 2, 3],
    [1, 1, 2, 2, 3, 3],
    [1, 1, 2, 3],
  ]) {
    for (let count = 1; count <= 11; count++) {
      const hands = boxes.map((box, id) => ({
        id,
        box,
        cards: cards(count),
        doubled: count === 3 && boxes.length === 3,
      }));
      const view = { hands, dealer: { cards: cards(Math.min(count, 10)) } };
      const placed = placeHands(stage, view);
      const fans = [placeDealer(stage, view), ...placed];

      for (const fan of fans) {
        fan.cards.map(outline).forEach((card, index, all) => {
          const rank = { ...card, width: card.width * RANK.width, height: card.height * RANK.height };
          expect(all.slice(index + 1).some((later) => overlap(rank, later))).toBe(false);
        });
      }
      const things = [...fans.map((fan) => fan.cards.map(outline)), ...placed.map(({ plaque }) => [plaque])];
      const clash = (a, b) => a.some((one) => b.some((other) => overlap(one, other)));
      expect(
        things.some((thing, index) => things.slice(index + 1).some((other) => clash(thing, other))),
      ).toBe(false);
      expect(
        things
          .flat()
          .filter(
            (at) => at.x < 0 || at.y < 0 || at.x + at.width > stage.width || at.y + at.height > stage.height,
          ),
      ).toEqual([]);
    }
  }
});

test('a stack of chips adds up to its amount', () => {
  expect(chipsFor(13_250)).toEqual([10_000, 2500, 500, 100, 100, 50]);
  for (let amount = 0; amount <= 120_000; amount += 70) expect(sum(chipsFor(amount))).toBe(amount);
});
