import { createRandom } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { ballAt, levelOf, run, scene } from './scene.fixture';
import { step, transition } from './transition';
import { speedOf } from './velocity';

const collect = (kind, changes = {}) =>
  run(scene({ capsules: [{ x: changes.paddle?.x ?? 224, y: 487, kind }], ...changes }));

describe('a brick that breaks', () => {
  const breaking = (brick, changes = {}) => {
    const bricks = [{ row: 2, column: 1, color: 'red', hits: 1, ...brick }, ...levelOf('R').bricks];
    return run(
      scene({ levels: [{ name: '', bricks }], balls: [ballAt(48, 55, 0, -5)], ...changes }),
    );
  };
  const drops = (brick, changes = {}, length = 100) =>
    Array.from({ length }, (_, seed) => {
      const { events } = breaking(brick, { random: createRandom(seed).state(), ...changes });
      return events.find(({ type }) => type === 'capsuleDropped')?.kind;
    }).filter(Boolean);
  const falling = { x: 99, y: 99, kind: 'slow' };

  it('drops the capsule that it holds, from its centre', () => {
    const { state, events } = breaking({ capsule: 'life' });
    expect(state.capsules).toEqual([{ x: 48, y: 40, kind: 'life' }]);
    expect(events.at(-1)).toEqual({ type: 'capsuleDropped', kind: 'life' });
  });

  it('drops nothing under the classic rules', () => {
    expect(breaking({ capsule: 'life' }, { rules: 'classic' }).types).toEqual(['brickHit']);
  });

  it('drops a random capsule about one time in four, of every kind', () => {
    const kinds = drops({}, {}, 600);
    expect(kinds.length / 600).toBeCloseTo(0.24, 1);
    expect(new Set(kinds).size).toBe(7);
  });

  it('drops no random capsule if it is silver, or while one is falling', () => {
    expect(drops({ color: 'silver' }, {}, 30)).toEqual([]);
    expect(drops({}, { capsules: [falling] }, 30)).toEqual([]);
  });

  it('drops its own until eight are falling', () => {
    const count = (n) => breaking({ capsule: 'life' }, { capsules: Array(n).fill(falling) });
    expect([7, 8].map((n) => count(n).state.capsules.length)).toEqual([8, 8]);
  });
});

describe('a capsule', () => {
  const drop = (x, y, ticks) => run(scene({ capsules: [{ x, y, kind: 'life' }] }), ticks);

  it('falls until it touches the paddle', () => {
    expect(drop(224, 480, 3).state.capsules).toEqual([{ x: 224, y: 486, kind: 'life' }]);
    expect(drop(224, 480, 4).events).toEqual([{ type: 'capsuleCaught', kind: 'life' }]);
  });

  it('is caught by its very end, and falls out of the field if missed', () => {
    expect(drop(274, 486, 1).state.lives).toBe(4);
    expect(drop(275, 486, 13).state).toMatchObject({ lives: 3, capsules: [] });
  });

  it('slows every ball, down to a floor', () => {
    const { state } = collect('slow', { balls: [ballAt(99, 99, 0, 8), ballAt(99, 99, 2.4, 3.2)] });
    expect(state.balls).toMatchObject([
      { vx: 0, vy: expect.closeTo(5.6) },
      { vx: expect.closeTo(2.1), vy: expect.closeTo(2.8) },
    ]);
  });

  it('enlarges the paddle, inside the field', () => {
    expect(collect('enlarge', { paddle: { x: 36 } }).state.paddle).toMatchObject({
      x: 54,
      width: 108,
    });
  });

  it('replaces one power with the next', () => {
    const { paddle } = collect('laser', { paddle: { power: 'enlarge', width: 108 } }).state;
    expect(paddle).toMatchObject({ power: 'laser', width: 72 });
  });

  it.each([
    ['catch', true],
    ['laser', false],
    ['split', false],
  ])('of kind %s leaves a caught ball held: %s', (kind, held) => {
    const balls = [{ ...ballAt(224, 490, 0, -5), held: true }];
    const { state } = collect(kind, { paddle: { power: 'catch' }, balls, countdown: 99 });
    expect(state.balls[0].held).toBe(held);
  });

  it('splits the ball in three, at one speed', () => {
    const { balls } = collect('split').state;
    expect(balls.map(({ vx }) => vx)).toEqual([0, 2, -2]);
    for (const ball of balls) expect(speedOf(ball)).toBeCloseTo(5, 12);
    expect(collect('split', { balls: balls.slice(1) }).state.balls).toHaveLength(3);
  });

  it('never splits off a ball that flies too flat', () => {
    const { balls } = collect('split', { balls: [ballAt(200, 200, 4.8, -1.4)] }).state;
    expect(balls.map(({ vy }) => vy)).toEqual([
      -1.4,
      expect.closeTo(1.25),
      expect.closeTo(-3.2, 1),
    ]);
  });

  it('adds a life, up to nine', () => {
    expect([3, 9].map((lives) => collect('life', { lives }).state.lives)).toEqual([4, 9]);
  });

  it('opens an exit at the right wall, which clears the level', () => {
    const { state } = collect('exit', { levels: [levelOf('R'), levelOf('G')] });
    const leaving = step(state, { type: 'move', direction: 1 });
    expect(run(leaving, 20).types).toEqual([]);
    expect(run(leaving, 21).state).toMatchObject({ level: 1, exitOpen: false, score: 0 });
  });
});

describe('the laser', () => {
  // The guns are at 196 and 252, under columns 6 and 7.
  const armed = (...rows) => scene({ paddle: { power: 'laser' }, levels: [levelOf(...rows)] });
  const fire = (state) => step(state, { type: 'fire' });

  it('shoots from both ends, and each shot stops at the first brick', () => {
    const { state, events } = transition(armed('......RR', '......2#'), { type: 'fire' });
    expect(events).toEqual([{ type: 'laserFired' }]);
    expect(state.shots).toEqual([
      { x: 196, y: 495 },
      { x: 252, y: 495 },
    ]);
    const later = run(state, 55);
    expect(later.events).toMatchObject([
      { type: 'brickHit', by: 'laser', brick: { row: 1, column: 6 }, destroyed: false },
      { type: 'brickHit', by: 'laser', brick: { row: 1, column: 7 }, destroyed: false },
    ]);
    expect(later.state.shots).toEqual([]);
  });

  it('loses its shots at the ceiling', () => {
    expect([49, 50].map((n) => run(fire(armed('R')), n).state.shots.length)).toEqual([2, 0]);
  });

  it('reloads in 16 ticks', () => {
    const [early, ready] = [15, 16].map((n) => run(fire(armed('R')), n).state);
    expect(fire(early)).toBe(early);
    const twice = fire(ready);
    expect(twice.shots).toHaveLength(4);
    expect(fire(twice)).toBe(twice);
  });
});

describe('an open exit', () => {
  it.each([
    [224, 'playing'],
    [411, 'playing'],
    [412, 'won'],
  ])('with the paddle at %i leaves the game %s', (x, status) => {
    expect(run(scene({ exitOpen: true, paddle: { x } })).state.status).toBe(status);
  });
});

it('gives the same state through step, which collects no events, as through transition', () => {
  const busy = scene({
    levels: [levelOf('RRRRRRRRRRRRRR'), levelOf('R')],
    paddle: { direction: 1 },
    balls: [ballAt(224, 480, 0, 5), ballAt(10, 40, -4, -3), ballAt(30, 503, 0, 5)],
    capsules: [{ x: 224, y: 487, kind: 'slow' }],
  });
  const { state, types } = run(busy, 20_000);
  expect(types).toEqual(
    expect.arrayContaining([
      'capsuleCaught',
      'paddleHit',
      'wallHit',
      'brickHit',
      'ballLost',
      'lifeLost',
      'gameOver',
    ]),
  );
  expect(step(busy, { type: 'tick', count: 20_000 })).toEqual(state);
});
