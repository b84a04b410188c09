import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellAt, fit, pan, viewportOf, toScreen, zoomAt } from './camera';

const SCREEN = { x: 0n, y: 0n, zoom: 1, width: 400, height: 200 };
const FAR = 10n ** 30n;

it('fits a box and finds its cells, however far away it is', () => {
  const camera = fit(SCREEN, { x: FAR, y: -FAR, width: 10n, height: 9n }, 10);
  expect(camera.zoom).toBe(20);
  expect(toScreen(camera, { x: FAR, y: -FAR })).toEqual({ x: 100, y: 10 });
  expect(cellAt(camera, { x: 99, y: 31 })).toEqual({ x: FAR - 1n, y: 1n - FAR });
  expect(cellAt(pan(camera, 40, 0), { x: 141, y: 11 })).toEqual({ x: FAR, y: -FAR });
});

it('keeps the cell under the pointer as it zooms', () => {
  const camera = { ...SCREEN, zoom: 10 };
  const point = { x: 35, y: 175 };
  for (const factor of [0.25, 3, 1000]) {
    expect(cellAt(zoomAt(camera, factor, point), point)).toEqual({ x: -17n, y: 7n });
  }
});

it('covers the screen with a picture hardly larger than it', () => {
  const centre = fc.bigInt(-FAR, FAR);
  fc.assert(
    fc.property(centre, centre, fc.double({ min: -80, max: 6, noNaN: true }), (x, y, power) => {
      const camera = { ...SCREEN, x, y, zoom: 2 ** power };
      const sight = viewportOf(camera);
      const corner = toScreen(camera, sight);
      const side = camera.zoom * sight.scale;
      expect(Math.max(corner.x, corner.y)).toBeLessThan(0.1);
      expect(corner.x + sight.width * side).toBeGreaterThan(399.9);
      expect(corner.y + sight.height * side).toBeGreaterThan(199.9);
      expect(sight.width).toBeLessThanOrEqual(403);
    }),
  );
});
