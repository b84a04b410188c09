import { describe, expect, it } from 'vitest';
import { actions, cost, initialize, result, status, step, transition } from '.';
import { points } from './colors';
import { ballAt, levelOf, run, scene } from './scene.fixture';
import { speedOf } from './velocity';

const FIRE = { type: 'fire' };
const underFirstBrick = [ballAt(16, 23, 0, -5)];
const falling = ballAt(30, 503, 0, 5);

describe('the first serve', () => {
  const start = initialize({ seed: 1 });

  it('waits for fire however long it takes, while the clock runs', () => {
    const { state, types } = run(start, 1e15);
    expect(state).toEqual({ ...start, ticks: 1e15 });
    expect(types).toEqual([]);
    expect(run(state, Number.MAX_SAFE_INTEGER).state.ticks).toBe(Number.MAX_SAFE_INTEGER);
  });

  it('rides on the paddle', () => {
    const { state } = run(step(start, { type: 'aim', x: 124 }), 1e9);
    expect(state.balls[0].x).toBeCloseTo(start.balls[0].x - 100, 9);
  });

  it('goes up at a slant, to the side that the ball sits on', () => {
    const sides = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const [ball] = step(initialize({ seed }), FIRE).balls;
      const offset = (ball.x - 224) / 41;
      expect(ball).toMatchObject({ y: 490, held: false, vx: expect.closeTo(4.5 * 0.866 * offset) });
      expect(Math.abs(Math.abs(offset) - 0.35)).toBeLessThanOrEqual(0.15);
      expect(ball.vy).toBeLessThan(0);
      expect(speedOf(ball)).toBeCloseTo(4.5, 12);
      sides.add(Math.sign(offset));
    }
    expect(sides.size).toBe(2);
  });
});

describe('a brick', () => {
  const hit = (row, changes = {}) =>
    run(scene({ rules: 'classic', levels: [levelOf(row)], balls: underFirstBrick, ...changes }));

  it('breaks, scores and stays gone', () => {
    const { state, events } = hit('R.G');
    const brick = { row: 0, column: 0, color: 'red', hits: 1 };
    expect(events).toEqual([{ type: 'brickHit', brick, by: 'ball', destroyed: true, points: 90 }]);
    expect(state).toMatchObject({ score: 90, bricksLeft: 1, balls: [{ y: 24, vy: 5 }] });
    expect(run({ ...state, balls: underFirstBrick }, 4).types).toEqual(['wallHit']);
  });

  it('of several hits loses one and scores nothing yet, under the classic rules too', () => {
    const { state, events } = hit('3');
    expect(events).toMatchObject([{ destroyed: false, points: 0 }]);
    expect(state).toMatchObject({ score: 0, bricksLeft: 1 });
    expect(state.grid[0].hits).toBe(2);
  });

  it('of gold never breaks', () => {
    const { state, types } = hit('#.G');
    expect(types).toEqual(['brickHit']);
    expect(state.grid[0].hits).toBeNull();
  });

  it('is the only one to break when the ball meets a seam', () => {
    const { state, types } = hit('RGB', { balls: [ballAt(32, 23, 0, -5)] });
    expect(types).toEqual(['brickHit']);
    expect(state.balls).toMatchObject([{ vx: 0, vy: 5 }]);
  });

  it('is worth 50 to 120 by colour, or 50 times the level if silver', () => {
    const colors = ['white', 'orange', 'cyan', 'green', 'red', 'blue', 'pink', 'yellow'];
    expect(colors.map((color) => points(color, 4))).toEqual([50, 60, 70, 80, 90, 100, 110, 120]);
    expect([0, 4].map((level) => points('silver', level))).toEqual([50, 250]);
    expect([points('#123456', 4), points('gold', 4)]).toEqual([50, 50]);
  });
});

describe('clearing a level', () => {
  const levels = [levelOf('R.#'), levelOf('GG')];

  it('starts the next, without powers, and serves after three seconds', () => {
    const { state, events } = run(
      scene({
        levels,
        balls: [...underFirstBrick, ballAt(99, 99, 0, 5)],
        paddle: { power: 'enlarge', width: 108 },
        capsules: [{ x: 99, y: 99, kind: 'life' }],
        shots: [{ x: 99, y: 99 }],
      }),
    );
    expect(events.slice(1)).toEqual([
      { type: 'levelCleared', level: 0 },
      { type: 'levelStarted', level: 1 },
    ]);
    expect(state).toMatchObject({
      level: 1,
      bricksLeft: 2,
      capsules: [],
      shots: [],
      countdown: 180,
    });
    expect(state).toMatchObject({ paddle: { power: null, width: 72 }, balls: [{ held: true }] });
    expect(run(state, 180).types).toEqual(['served']);
  });

  it('wins if it was the last, and stops the clock', () => {
    const { state, events } = run(scene({ rules: 'classic', balls: underFirstBrick }), 500);
    expect(events.at(-1)).toEqual({ type: 'gameOver', status: 'won' });
    expect([status(state), result(state), actions(state)]).toEqual([
      'won',
      { score: 90, ticks: 1 },
      [],
    ]);
  });

  it('does not take the bricks that are sealed in', () => {
    const sealed = [levelOf('R.#G#', '...#.')];
    expect(run(scene({ levels: sealed, balls: underFirstBrick })).state.status).toBe('won');
  });

  it('counts though the last ball is lost in the same tick', () => {
    const { state } = run(scene({ lives: 1, balls: [falling], shots: [{ x: 16, y: 20 }] }));
    expect(state).toMatchObject({ status: 'won', lives: 1 });
  });
});

describe('a ball that reaches the bottom', () => {
  it('loses a classic game', () => {
    const { state, events } = run(scene({ rules: 'classic', balls: [ballAt(30, 497, 0, 5)] }), 9);
    expect(events).toEqual([
      { type: 'ballLost', x: 30, y: 507 },
      { type: 'lifeLost', lives: 0 },
      { type: 'gameOver', status: 'lost' },
    ]);
    expect(state).toMatchObject({ status: 'lost', ticks: 2 });
  });

  it('costs one of three arcade lives, and the wall stays as it was', () => {
    const before = scene({ balls: [falling] });
    const { state } = run(before);
    expect(state).toMatchObject({ status: 'playing', lives: 2, balls: [{ held: true }] });
    expect(state.grid).toBe(before.grid);
  });

  it('costs nothing while another is in play', () => {
    const { state, types } = run(scene({ balls: [falling, ballAt(99, 99, 0, 5)] }));
    expect(types).toEqual(['ballLost']);
    expect(state).toMatchObject({ lives: 3, balls: [{ x: 99 }] });
  });
});

describe('an endless loop', () => {
  const trapped = scene({ levels: [levelOf('R', '', '...#')], balls: [ballAt(112, 16, 0, -5)] });

  it('is nudged after 32 idle bounces, at the same speed, and comes out', () => {
    const { types, state } = run(trapped, 145);
    expect(types.indexOf('nudged')).toBe(32);
    expect(types.filter((type) => type === 'nudged')).toHaveLength(1);
    expect(state.balls[0].idleBounces).toBeGreaterThanOrEqual(24);
    expect(speedOf(state.balls[0])).toBeCloseTo(5, 12);
    expect(run(trapped, 600).state.lives).toBeLessThan(3);
  });

  it.each([
    ['the paddle', ballAt(224, 488, 0, 5)],
    ['a breakable brick', underFirstBrick[0]],
  ])('is not one if the ball meets %s', (_, ball) => {
    const { state, types } = run(
      scene({ levels: [levelOf('2')], balls: [{ ...ball, idleBounces: 31 }] }),
    );
    expect(types).not.toContain('nudged');
    expect(state.balls[0].idleBounces).toBe(0);
  });
});

describe('actions', () => {
  const move = (direction) => ({ type: 'move', direction });

  it('lists those that do something', () => {
    const tick = { type: 'tick' };
    expect(actions(initialize({ seed: 1 }))).toEqual([tick, move(-1), move(1), FIRE]);
    expect(actions(scene({ paddle: { target: 9 } }))).toEqual([tick, move(-1), move(0), move(1)]);
    expect(actions(scene({ paddle: { power: 'laser' } }))).toContainEqual(FIRE);
  });

  it('refuses those that do nothing', () => {
    const playing = scene();
    const aimed = scene({ paddle: { target: 448 } });
    const over = scene({ status: 'won', paddle: { power: 'laser' } });
    const refused = [
      ...[FIRE, move(0), { type: 'tick', count: 0 }].map((action) => [playing, action]),
      [aimed, { type: 'aim', x: 500 }],
      ...[FIRE, move(1), { type: 'aim', x: 1 }, { type: 'tick' }].map((action) => [over, action]),
    ];
    for (const [state, action] of refused) {
      expect(step(state, action)).toBe(state);
      expect(transition(state, action).events).toEqual([]);
    }
  });

  it.each([
    null,
    { type: 'jump' },
    move(2),
    move('1'),
    { type: 'aim' },
    { type: 'aim', x: NaN },
    { type: 'tick', count: -1 },
    { type: 'tick', count: 1.5 },
  ])('throws on %j, even after the end', (action) => {
    const misuse = expect.objectContaining({ code: 'invalid-action' });
    expect(() => step(scene({ status: 'lost' }), action)).toThrow(misuse);
  });

  it('costs ticks by their count', () => {
    const tick = { type: 'tick', count: 50 };
    const costs = [
      cost(scene({ rules: 'classic' }), tick),
      cost(scene(), tick),
      cost(scene(), FIRE),
    ];
    expect(costs).toEqual([50, 150, 1]);
  });
});
