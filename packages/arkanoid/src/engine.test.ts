import { readFileSync } from 'node:fs';
import { verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as arkanoid from '.';
import { CAPSULES, deserialize, engine, FIELD, initialize, serialize, step, transition } from '.';
import { boxOf, overlaps } from './collision';
import { toBricks } from './grid';
import { paddleBox } from './paddle';
import { ballAt, levelOf, scene } from './scene.fixture';
import { speedOf } from './velocity';

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8'));

/** A level low in the field, each of whose bricks holds a capsule. */
function richLevel(rows) {
  const { bricks } = levelOf(...Array(24 - rows.length).fill(''), ...rows);
  const capsule = (i) => CAPSULES[i % CAPSULES.length];
  return { name: 'Rich', bricks: bricks.map((brick, i) => ({ ...brick, capsule: capsule(i) })) };
}

describe('the contract', () => {
  it.each(['classic', 'arcade'])('holds under the %s rules', (rules) => {
    checkEngine(engine, {
      options: (seed) => ({ seed, rules }),
      games: 2,
      moves: 60,
      isolation: true,
    });
  });

  it('holds with given levels and capsules', () => {
    const levels = [richLevel(['...RGBY2#RG...']), richLevel(['......RR'])];
    checkEngine(engine, {
      options: (seed) => ({ seed, rules: 'arcade', levels }),
      games: 2,
      moves: 100,
      isolation: true,
    });
  });

  it('freezes what it exports', () => {
    const isFrozen = (value) =>
      typeof value !== 'object' ||
      (Object.isFrozen(value) && Object.values(value ?? {}).every(isFrozen));
    expect(Object.keys(arkanoid).filter((name) => !isFrozen(arkanoid[name]))).toEqual([]);
  });

  it('gives the same state at every tick when drawn at 30, 60 and 144 Hz', () => {
    const inputs = {
      0: { type: 'fire' },
      40: { type: 'aim', x: 99 },
      150: { type: 'move', direction: 1 },
    };
    const statesAt = (hertz) => {
      const states = new Map();
      let state = initialize({ seed: 5, rules: 'arcade' });
      for (let frame = 1; frame <= 5 * hertz; frame++) {
        if (state.ticks in inputs) state = step(state, inputs[state.ticks]);
        state = step(state, {
          type: 'tick',
          count: Math.floor((frame * 60) / hertz) - state.ticks,
        });
        if (!states.has(state.ticks)) states.set(state.ticks, state);
      }
      return states;
    };
    const everyTick = statesAt(60);
    expect(everyTick.get(300).score + everyTick.get(300).lives).not.toBe(3);
    for (const hertz of [30, 144]) {
      const drawn = [...statesAt(hertz)].filter(([tick]) => tick > 0);
      expect(drawn).toEqual(drawn.map(([tick]) => [tick, everyTick.get(tick)]));
    }
  });
});

describe('in any game', () => {
  const rows = fc.array(fc.stringMatching(/^[.R2#*+!]{14}$/), { minLength: 1, maxLength: 6 });
  // The paddle follows the ball with these errors, so that it meets it with every part.
  const errors = fc.array(fc.integer({ min: -60, max: 60 }), { minLength: 10, maxLength: 40 });

  function checkTick(before, { state, events }) {
    const boxes = [paddleBox(state.paddle, FIELD), ...toBricks(state.grid).map(boxOf)];
    const isSpeedEvent = ({ type }) => /paddleHit|capsuleCaught|Lost|levelStarted/.test(type);
    for (const [i, ball] of state.balls.entries()) {
      if (Math.abs(ball.x - 224) > 219 + 1e-9 || ball.y < 5 - 1e-9) return 'a ball left the field';
      if (boxes.some((box) => overlaps(ball, box))) return 'a ball is inside a brick or the paddle';
      if (Math.abs(ball.vy) < speedOf(ball) / 4 - 1e-9) return 'a ball flies too flat';
      if (events.some(isSpeedEvent)) continue;
      if (Math.abs(speedOf(ball) - speedOf(before.balls[i])) > 1e-12)
        return 'a bounce changed speed';
    }
    if (Math.abs(state.paddle.x - 224) > 224 - state.paddle.width / 2) return 'the paddle left';
  }

  it('a ball stays in the field and out of the bricks, and a bounce keeps its speed', () => {
    const property = fc.property(fc.nat(), rows, errors, (seed, picture, misses) => {
      const levels = [richLevel([...picture, 'R']), richLevel(['RRRRRRRRRRRRRR'])];
      let state = initialize({ seed, rules: 'arcade', levels });
      for (let tick = 0; tick < 1000 && state.status === 'playing'; tick++) {
        const x = state.balls[0].x + misses[(tick >> 2) % misses.length];
        state = step(step(state, { type: 'aim', x }), { type: 'fire' });
        const next = transition(state, { type: 'tick' });
        const fault = checkTick(state, next);
        if (fault) throw new Error(`At tick ${tick}, ${fault}.`);
        state = next.state;
      }
      expect(deserialize(serialize(state))).toEqual(state);
    });
    fc.assert(property, { numRuns: 40 });
  });
});

describe('stored games', () => {
  it.each(['save-1.json', 'save-2.json', 'save-3.json'])('opens %s, and writes it back', (name) => {
    expect(serialize(deserialize(sample(name)))).toEqual(sample(name));
  });

  it('writes a later version only for what an earlier one would lose', () => {
    const scored = { name: '', bricks: [{ ...levelOf('R').bricks[0], points: 0 }] };
    const options = [
      { level: 1 },
      { variant: {} },
      { levels: [levelOf('R'), levelOf('*')] },
      { levels: [scored] },
      { variant: { powerUps: {} } },
      { variant: { maxCapsules: 9 } },
      { levels: [{ name: '', bricks: [{ ...levelOf('R').bricks[0], powerUp: 'life' }] }] },
    ];
    const versions = options.map((each) => serialize(initialize({ seed: 1, ...each })).version);
    expect(versions).toEqual([1, 2, 2, 2, 3, 3, 3]);
  });

  // This freezes the physics: the least change to a bounce would lose the ball.
  it.each(['replay-1.json', 'replay-variant-1.json', 'replay-power-ups-1.json'])(
    'plays %s to its claimed end',
    (name) => {
      expect(verifyReplay(engine, sample(name))).toMatchObject({
        valid: true,
        status: 'won',
      });
    },
  );

  it('stops a replay of an endless rally at its budget', () => {
    const actions = [{ type: 'fire' }, { type: 'tick', count: 1e15 }];
    const verdict = verifyReplay(engine, { ...sample('replay-1.json'), actions });
    expect(verdict.fault.code).toBe('over-budget');
  });

  const held = { ...ballAt(224, 490, 0, -5), held: true };

  it.each([
    [{ level: 1 }, /past the last/],
    [{ bricksLeft: 2 }, /count of bricks/],
    [{ paddle: { width: 400 } }, /wrong width/],
    [{ paddle: { x: 10 } }, /outside the field/],
    [{ lives: 0 }, /lives and status/],
    [{ status: 'lost' }, /lives and status/],
    [{ balls: [] }, /no ball/],
    [{ grid: [], bricksLeft: 0 }, /nothing to break/],
    [{ balls: [held, held] }, /first serve/],
    [{ balls: [{ ...held, y: 99 }] }, /not on the paddle/],
    [{ balls: [ballAt(16, 8, 0, 5)] }, /inside a brick/],
    [{ balls: [ballAt(99, 99, 5, 0)] }, /velocity/],
    [{ balls: [ballAt(99, 99, 0, 0)] }, /velocity/],
    [{ balls: [ballAt(99, 99, 0, 1e300)] }, /velocity/],
    [{ balls: [ballAt(1, 99, 0, 5)] }, /balls\[0\]\.x/],
    [{ countdown: 0 }, /countdown/],
    [{ lives: 10 }, /lives/],
    [{ grid: [{ ...levelOf('R').bricks[0], explodesAt: 10 }] }, /explodesAt/],
    [{ grid: [{ ...levelOf('+').bricks[0], hits: 1 }] }, /regeneratesAt/],
  ])('refuses a save with %j', (changes, message) => {
    const error = expect.objectContaining({
      code: 'invalid-save',
      message: expect.stringMatching(message),
    });
    expect(() => deserialize(serialize(scene(changes)))).toThrow(error);
  });
});
