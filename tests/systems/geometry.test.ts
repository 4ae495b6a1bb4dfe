import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsIn, leastWindow, roomIn, withoutRounding } from '../../electron/desktop/systems/geometry';
import { zoomAfter, zoomLimit, zoomWithin } from '../../electron/desktop/systems/zoom';

const [place, length] = [fc.integer({ min: -4000, max: 4000 }), fc.integer({ min: 400, max: 4000 })];
const rectangle = fc.record({ x: place, y: place, width: length, height: length });
const LEAST = { width: 800, height: 480 };

test.each(['win32', 'darwin', 'linux'])('on %s, the window and its minimum fit any screen', (platform) => {
  fc.assert(
    fc.property(rectangle, fc.option(rectangle), (area, remembered) => {
      const bounds = boundsIn(platform, area, remembered);
      const least = leastWindow(roomIn(platform, area), { width: 16, height: 59 });
      for (const [start, size] of [
        ['x', 'width'],
        ['y', 'height'],
      ]) {
        expect(bounds[start]).toBeGreaterThanOrEqual(area[start]);
        expect(bounds[start] + bounds[size]).toBeLessThanOrEqual(area[start] + area[size]);
        expect(least[size]).toBeLessThanOrEqual(area[size]);
      }
      expect(boundsIn(platform, area, bounds)).toEqual(bounds);
    }),
    { seed: 9 },
  );
});

test('rounding is not remembered, but a move is', () => {
  const before = { x: 10, y: 10, width: 1000, height: 700 };
  expect(withoutRounding(before, { x: 300, y: 9, width: 1003, height: 703 })).toEqual({ ...before, x: 300 });
});

test('no zoom, asked for or remembered, leaves the page under 800×480', () => {
  const orders = fc.array(fc.constantFrom('in', 'in', 'out', 'reset'), { maxLength: 20 });
  fc.assert(
    fc.property(rectangle, fc.constantFrom(0, 1, 2, 99), orders, (content, remembered, all) => {
      const limit = zoomLimit(content, leastWindow(content, { width: 0, height: 0 }));
      const wanted = all.reduce((zoom, order) => zoomAfter(order, zoom, limit), remembered);
      expect(content.width / zoomWithin(wanted, limit)).toBeGreaterThan(799.99);
      expect(content.height / zoomWithin(wanted, limit)).toBeGreaterThan(479.99);
    }),
    { seed: 9 },
  );
});

test('1920×1080 zooms to 200%, and a step out starts from what is shown', () => {
  const limit = zoomLimit({ width: 1920, height: 1000 }, LEAST);
  expect(
    Array(9)
      .fill('in')
      .reduce((zoom, order) => zoomAfter(order, zoom, limit), 1),
  ).toBe(2);
  expect(zoomAfter('out', 2, zoomLimit({ width: 1040, height: 800 }, LEAST))).toBe(1.25);
});
