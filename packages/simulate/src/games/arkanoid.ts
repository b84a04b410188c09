import { CAPSULES, engine, FIELD } from '@recreo/arkanoid';
import type { Action, Point, State, View } from '@recreo/arkanoid';
import type { GameDescription } from '../description';
import { part, thenWait, type CustomEncoding, type EncoderOutput } from '../env/encoding';

const MAX_BALLS = 3;
const BALL_LENGTH = 6;
/** The first of any more are shown. */
const SHOWN_CAPSULES = 2;
const SHOWN_SHOTS = 4;
const CAPSULE_LENGTH = 2 + CAPSULES.length;
const POWERS = ['enlarge', 'catch', 'laser'];

/** What speeds, hits, lives and the ticks before a serve are divided by, to lie within 1. */
const SCALE = { speed: 16, hits: 10, lives: 10, countdown: 180 };

const move = (direction: -1 | 0 | 1): Action => ({ type: 'move', direction });

/** Stay, left, right, and fire, which leaves the paddle going as it was. */
const KEYS: readonly (readonly Action[])[] = [[move(0)], [move(-1)], [move(1)], [{ type: 'fire' }]];

/** Places are fractions of the field. An action is a key, and then the step's ticks pass. */
function encode(start: View, ticks = 1): CustomEncoding<View, Action, State> {
  const { rows, columns, width, height } = start.field ?? FIELD;
  const meanings = KEYS.map((actions) => thenWait(actions, ticks));

  function createEncoder({ values, mask, startOf, markSteadyChanged }: EncoderOutput) {
    const paddle = startOf('paddle');
    const balls = startOf('balls');
    const capsules = startOf('capsules');
    const shots = startOf('shots');
    const counters = startOf('counters');
    const bricks = startOf('bricks');
    const writePlace = (at: number, { x, y }: Point) => {
      values[at] = clampToUnit(x / width);
      values[at + 1] = clampToUnit(y / height);
    };
    let shown: View['bricks'] | undefined;

    function observe(view: View, listed: () => readonly Action[]): void {
      mask[0] = mask[1] = mask[2] = 1;
      mask[3] = +listed().some(({ type }) => type === 'fire');
      for (let i = 0; i < bricks; i++) values[i] = 0;
      values[paddle] = view.paddle.x / width;
      values[paddle + 1] = clampToUnit(view.paddle.width / width);
      values[paddle + 2] = view.paddle.direction;
      if (view.paddle.power) values[paddle + 3 + POWERS.indexOf(view.paddle.power)] = 1;
      for (let i = 0, at = balls; i < view.balls.length; i++, at += BALL_LENGTH) {
        const ball = view.balls[i]!;
        values[at] = 1;
        values[at + 1] = +ball.held;
        writePlace(at + 2, ball);
        values[at + 4] = clampToUnit(ball.vx / SCALE.speed);
        values[at + 5] = clampToUnit(ball.vy / SCALE.speed);
      }
      for (let i = 0; i < Math.min(view.capsules.length, SHOWN_CAPSULES); i++) {
        const capsule = view.capsules[i]!;
        writePlace(capsules + i * CAPSULE_LENGTH, capsule);
        values[capsules + i * CAPSULE_LENGTH + 2 + CAPSULES.indexOf(capsule.kind)] = 1;
      }
      for (let i = 0; i < Math.min(view.shots.length, SHOWN_SHOTS); i++) {
        writePlace(shots + 2 * i, view.shots[i]!);
      }
      values[counters] = clampToUnit(view.lives / SCALE.lives);
      values[counters + 1] = clampToUnit((view.countdown ?? 0) / SCALE.countdown);
      values[counters + 2] = +view.exitOpen;
      // The list is the same one until a brick changes.
      if (view.bricks === shown) return;
      shown = view.bricks;
      values.fill(0, bricks);
      for (const { row, column, hits } of shown) {
        values[bricks + row * columns + column] =
          hits === null ? -1 : clampToUnit(hits / SCALE.hits);
      }
      markSteadyChanged();
    }
    return { observe, decode: (key: number) => meanings[key]! };
  }

  return {
    dtype: 'float32',
    parts: [
      part('paddle', [3 + POWERS.length], 1, -1),
      part('balls', [MAX_BALLS, BALL_LENGTH], 1, -1),
      part('capsules', [SHOWN_CAPSULES, CAPSULE_LENGTH], 1, -1),
      part('shots', [SHOWN_SHOTS, 2], 1, -1),
      part('counters', [3]),
      part('bricks', [rows, columns], 1, -1),
    ],
    steady: rows * columns,
    actionCount: KEYS.length,
    maxSteps: 108_000,
    createEncoder,
  };
}

const clampToUnit = (value: number) => Math.max(-1, Math.min(1, value));

export default {
  engine,
  players: { solver: { load: async () => (await import('@recreo/arkanoid/solver')).player } },
  encoding: encode,
} satisfies GameDescription<typeof engine>;
