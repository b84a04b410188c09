import { describe, expect, it } from 'vitest';
import { overlaps } from './collision';
import { FIELD } from './field';
import { paddleBox } from './paddle';
import { ballAt, run, scene } from './scene.fixture';
import { step, transition } from './transition';
import { speedOf } from './velocity';

// The paddle is 72 wide and starts at 224. Its top is at 495, so a ball's centre meets it at 490.
describe('steering', () => {
  it('holds a direction until it is changed', () => {
    const right = run(step(scene(), { type: 'move', direction: 1 }), 3).state;
    expect(right.paddle.x).toBe(224 + 27);
    expect(run(step(right, { type: 'move', direction: 0 }), 3).state.paddle.x).toBe(251);
    expect(run(step(right, { type: 'move', direction: -1 }), 2).state.paddle.x).toBe(233);
  });

  it("goes to a pointer's target at the paddle's speed, and stops there", () => {
    const aimed = step(scene(), { type: 'aim', x: 200.5 });
    expect([1, 2, 3, 4].map((n) => run(aimed, n).state.paddle.x)).toEqual([215, 206, 200.5, 200.5]);
  });

  it('obeys whichever of key and pointer came last', () => {
    const aimed = step(step(scene(), { type: 'move', direction: 1 }), { type: 'aim', x: 0 });
    expect(aimed.paddle).toMatchObject({ direction: 0, target: 0 });
    expect(run(step(aimed, { type: 'move', direction: 0 })).state.paddle.x).toBe(224);
  });

  it.each([
    [{ type: 'move', direction: -1 }, 36],
    [{ type: 'move', direction: 1 }, 412],
    [{ type: 'aim', x: -1e9 }, 36],
    [{ type: 'aim', x: 1e9 }, 412],
  ])('never leaves the field: %j', (action, x) => {
    expect(run(step(scene(), action), 40).state.paddle.x).toBe(x);
  });
});

describe('a ball that lands on the paddle', () => {
  const landAt = (x, vx = 0, vy = 5) =>
    run(scene({ balls: [ballAt(x - vx / 2, 490 - vy / 2, vx, vy)] }));

  it('goes straight up from the centre, a little faster, for the rest of the tick', () => {
    const { state, events } = landAt(224);
    expect(events).toEqual([{ type: 'paddleHit', x: 224, y: 490 }]);
    expect(state.balls).toEqual([ballAt(224, 490 - 5.0625 / 2, 0, -5.0625)]);
  });

  it('leaves to the right from right of the centre, and to the left from left of it', () => {
    expect(landAt(234).state.balls[0].vx).toBeGreaterThan(0);
    expect(landAt(214).state.balls[0].vx).toBeLessThan(0);
  });

  it('leaves at the angle that its place gives, whatever way it came', () => {
    for (const vx of [-3, 3]) {
      const [ball] = landAt(224 + 41 / 2, vx, 4).state.balls;
      expect(ball.vx / speedOf(ball)).toBeCloseTo(Math.sin(Math.PI / 3) / 2, 4);
      expect(speedOf(ball)).toBeCloseTo(5.0625, 12);
    }
  });

  it('speeds up no further than the top speed', () => {
    expect(landAt(224, 0, 8.49).state.balls[0].vy).toBe(-8.5);
    const classic = scene({ rules: 'classic', balls: [ballAt(224, 488, 0, 6.5)] });
    expect(run(classic).state.balls[0].vy).toBe(-6.5);
  });

  it('is saved by a corner, and missed just beyond it', () => {
    const dropAt = (x) => run(scene({ balls: [ballAt(x, 480, 0, 5)] }), 6).types;
    expect(dropAt(264.9)).toEqual(['paddleHit']);
    expect(dropAt(265.1)).toEqual(['ballLost', 'lifeLost']);
  });

  it("is lost if it reaches the bottom before the paddle's side", () => {
    const { types } = run(scene({ balls: [ballAt(268, 506, -4, 4)] }));
    expect(types).toEqual(['ballLost', 'lifeLost']);
  });
});

describe('a paddle that moves sideways into the ball', () => {
  it.each([-1, 1])('leaves no overlap and makes one touch: direction %d', (direction) => {
    for (let y = 491; y < 507; y++) {
      let state = scene({ paddle: { direction }, balls: [ballAt(224 + 42 * direction, y, 0, 5)] });
      const types = [];
      for (let i = 0; i < 10; i++) {
        const next = run(state);
        state = next.state;
        types.push(...next.types);
        expect(overlaps(state.balls[0], paddleBox(state.paddle, FIELD))).toBe(false);
      }
      expect(types).toEqual(['paddleHit']);
      expect(speedOf(state.balls[0])).toBeCloseTo(5.0625, 12);
      expect(Math.sign(state.balls[0].vx)).toBe(direction);
    }
  });

  it('pushes aside a ball that is level with it, and lifts one that is above its top', () => {
    const touch = (y) =>
      run(scene({ paddle: { direction: 1 }, balls: [ballAt(266, y, 0, 5)] })).events;
    expect(touch(500)).toEqual([{ type: 'paddleHit', x: 274, y: 500 }]);
    expect(touch(493)).toEqual([{ type: 'paddleHit', x: 266, y: 490 }]);
  });

  it.each([
    [-1, 47, 5],
    [1, 401, 443],
  ])('pushes out vertically a ball squeezed against a wall: %d', (direction, x, ballX) => {
    const squeezed = scene({ paddle: { x, direction }, balls: [ballAt(ballX, 501, 0, 5)] });
    const { state, events } = run(squeezed);
    expect(events[0]).toEqual({ type: 'paddleHit', x: ballX, y: 490 });
    expect(state.balls[0].y).toBeLessThan(490);
    expect(state.balls[0].vy).toBeLessThan(0);
  });
});

describe('a paddle with the catch power', () => {
  const catching = (...balls) => scene({ paddle: { power: 'catch' }, balls });
  const caught = run(catching(ballAt(234, 488, 0, 5))).state;

  it('holds the ball, carries it and lets go on fire', () => {
    const carried = run(step(caught, { type: 'move', direction: -1 }), 2).state;
    expect(carried.balls).toMatchObject([{ x: 216, y: 490, held: true }]);
    const { state, events } = transition(carried, { type: 'fire' });
    expect(events).toEqual([{ type: 'served', x: 216, y: 490 }]);
    expect(state.countdown).toBeNull();
    expect(run(state).state.balls[0].x).toBeGreaterThan(216);
  });

  it('lets go by itself after three seconds', () => {
    expect(run(caught, 179).types).toEqual([]);
    expect(run(caught, 180).types).toEqual(['served']);
  });

  it('counts from the first ball caught, and serves only those that it holds', () => {
    const three = catching(ballAt(234, 488, 0, 5), ballAt(214, 478, 0, 5), ballAt(99, 400, 0, -5));
    const { state } = run(three, 3);
    expect(state.countdown).toBe(178);
    expect(transition(state, { type: 'fire' }).events).toMatchObject([{ x: 234 }, { x: 214 }]);
  });

  it.each([
    [186, 193],
    [262, 255],
  ])('draws in a ball caught on a corner, so that it clears the walls: %d', (x, seat) => {
    expect(run(catching(ballAt(x, 489, 0, 5))).state.balls).toMatchObject([{ x: seat, y: 490 }]);
  });
});

it('lifts a ball that has almost no room between the paddle and a wall', () => {
  // The paddle's end comes to 12, which leaves the ball 2 of play.
  const state = scene({ paddle: { x: 57, direction: -1 }, balls: [ballAt(8, 497, 0, 5)] });
  expect(run(state).state.balls[0].y).toBeLessThan(490);
});
