import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advance, boxOf, findContact, overlaps, reflect } from './collision';
import { FIELD } from './field';
import { toGrid } from './grid';
import { levelOf } from './scene.fixture';
import { bounce, speedOf } from './velocity';

/** The collision step alone for one tick: no minimum vertical speed, and no brick breaks. */
function collide(rows, [x, y], [vx, vy], paddle = undefined) {
  const grid = toGrid(levelOf(...rows).bricks, FIELD);
  const ball = { x, y, vx, vy };
  const met = [];
  let time = 1;
  for (
    let contact;
    (contact = findContact(ball, time, grid, FIELD, paddle));
    time -= contact.time
  ) {
    advance(ball, contact.time);
    reflect(ball, contact);
    met.push(contact.surface);
  }
  advance(ball, time);
  return { at: [ball.x, ball.y], v: [ball.vx, ball.vy], met };
}

// A brick is 32 by 16, and the ball's radius is 5.
describe('cases that other programs got wrong', () => {
  it('reflects once at the seam between two bricks', () => {
    const { v, at, met } = collide(['RG'], [32, 23], [0, -5]);
    expect({ v, at }).toEqual({ v: [0, 5], at: [32, 24] });
    expect(met).toHaveLength(1);
  });

  it('takes a row of unbreakable bricks as one long wall', () => {
    for (let x = 45; x <= 70; x += 0.25) {
      const { v, met } = collide(['#####'], [x, 21.5], [10, -1]);
      expect(v).toEqual([10, 1]);
      expect(met).toHaveLength(1);
    }
  });

  it('hits only the brick whose left face it meets', () => {
    const { v, met } = collide(['.RR', '.GR', '.RR'], [25, 24], [4, -1]);
    expect(v).toEqual([-4, -1]);
    expect(met).toMatchObject([{ row: 1, column: 1, color: 'green' }]);
  });

  it('does not tunnel through a thin paddle, and spends the rest of the tick', () => {
    const paddle = { left: 170, right: 230, top: 300, bottom: 308 };
    expect(collide([], [200, 300 - 10 - 5], [0, 50], paddle)).toEqual({
      at: [200, 300 - 40 - 5],
      v: [0, -50],
      met: ['paddle'],
    });
  });

  it('gives the minimum vertical speed to a ball that a corner sends flat', () => {
    const start = [32 + 5 * Math.SQRT1_2, 22];
    const { v } = collide(['R'], start, [0, -5]);
    expect(v).toEqual([expect.closeTo(5, 9), expect.closeTo(0, 9)]);

    const ball = { x: start[0], y: start[1], vx: 0, vy: -5 };
    bounce(ball, findContact(ball, 1, toGrid(levelOf('R').bricks, FIELD), FIELD));
    expect(speedOf(ball)).toBeCloseTo(5, 12);
    expect(Math.abs(ball.vy)).toBeCloseTo(1.25, 12);
    expect(ball.vx).toBeGreaterThan(0);
  });
});

describe('the collision step', () => {
  it.each([
    ['left wall', [7, 200], [-4, 3], [7, 203], [4, 3]],
    ['right wall', [442, 200], [4, 3], [440, 203], [-4, 3]],
    ['ceiling', [200, 6], [3, -4], [203, 8], [3, 4]],
  ])('bounces off the %s', (_, from, velocity, at, v) => {
    expect(collide([], from, velocity)).toEqual({ at, v, met: ['wall'] });
  });

  it('bounces twice in a tick in a corner', () => {
    expect(collide([], [6, 7], [-4, -4])).toEqual({ at: [8, 7], v: [4, 4], met: ['wall', 'wall'] });
  });

  it('hits both bricks of an inside corner, and not the one behind them', () => {
    const { v, met } = collide(['WR', 'G.'], [39, 23], [-4, -4]);
    expect(v).toEqual([4, 4]);
    expect(met.map(({ color }) => color).sort()).toEqual(['green', 'red']);
  });

  it('is round: it passes a corner that a square would clip', () => {
    expect(collide(['R'], [33, 23], [6, -6]).met).toEqual([]);
  });

  it('slides along a face and past its corner without a touch', () => {
    expect(collide(['R', 'R'], [37, 40], [0, -30]).met).toEqual([]);
  });

  it('finds the contact that small steps find', () => {
    const between = (min, max) => fc.integer({ min: min * 97, max: max * 97 }).map((n) => n / 97);
    const rows = fc.array(fc.stringMatching(/^\.[.#]{3}$/), { minLength: 4, maxLength: 4 });
    const balls = fc.record({
      x: between(30, 140),
      y: between(30, 90),
      vx: between(-24, 24),
      vy: between(-24, 24),
    });
    const STEPS = 200;
    const property = fc.property(rows, balls, (picture, ball) => {
      const { bricks } = levelOf('', ...picture);
      const at = (time) => ({ ...ball, x: ball.x + ball.vx * time, y: ball.y + ball.vy * time });
      const gap = ({ x, y }) =>
        Math.min(
          ...bricks.map(boxOf).map(({ left, top, right, bottom }) => {
            const nearest = [
              Math.min(Math.max(x, left), right),
              Math.min(Math.max(y, top), bottom),
            ];
            return Math.hypot(x - nearest[0], y - nearest[1]) - 5;
          }),
        );
      fc.pre(gap(ball) >= 0);

      const contact = findContact(ball, 1, toGrid(bricks, FIELD), FIELD);
      const path = Array.from({ length: STEPS + 1 }, (_, i) =>
        at(((contact?.time ?? 1) * i) / STEPS),
      );
      expect(Math.min(...path.map(gap))).toBeGreaterThan(-1e-9);
      if (!contact) return;
      const touch = at(contact.time);
      expect(gap(touch)).toBeCloseTo(0, 9);
      // The normal points from the brick to the ball's centre.
      expect(gap({ x: touch.x - contact.nx, y: touch.y - contact.ny })).toBeCloseTo(-1, 9);
    });
    fc.assert(property, { numRuns: 300 });
  });
});

describe('overlaps', () => {
  const box = { left: 10, top: 10, right: 20, bottom: 20 };

  it.each([
    [15, 15, true],
    [24.9, 15, true],
    [25, 15, false],
    [5, 15, false],
    [15, 5, false],
    [23, 23.9, true],
    [23, 24, false],
  ])('at %d, %d is %s', (x, y, expected) => {
    expect(overlaps({ x, y, vx: 0, vy: 0 }, box)).toBe(expected);
  });
});

describe('a bounce', () => {
  it('keeps the speed, leaves the surface and is never too flat', () => {
    const angle = fc.integer({ min: 0, max: 3600 }).map((tenths) => (tenths * Math.PI) / 1800);
    const property = fc.property(angle, angle, (heading, normal) => {
      const ball = { x: 0, y: 0, vx: 6 * Math.cos(heading), vy: 6 * Math.sin(heading) };
      const nx = Math.cos(normal);
      const ny = Math.sin(normal);
      fc.pre(Math.cos(heading - normal) < -1e-6);
      bounce(ball, { time: 0, nx, ny, surface: 'wall' });
      expect(Math.hypot(ball.vx, ball.vy)).toBeCloseTo(6, 12);
      expect(ball.vx * nx + ball.vy * ny).toBeGreaterThanOrEqual(0);
      expect(Math.abs(ball.vy)).toBeGreaterThan(1.5 - 1e-12);
    });
    fc.assert(property, { numRuns: 1000 });
  });

  it.each([-1, 1])('steepens a flat ball the way that it was going: %d', (sign) => {
    const ball = { x: 0, y: 0, vx: -Math.sqrt(63.75), vy: sign / 2 };
    bounce(ball, { time: 0, nx: 1, ny: 0, surface: 'wall' });
    expect([ball.vx, ball.vy]).toEqual([expect.closeTo(Math.sqrt(60)), expect.closeTo(2 * sign)]);
  });
});
