import { CAPSULES, FIELD, type Action, type View } from '@recreo/arkanoid';
import { part, thenWait, type Encoding, type Numbers } from './encoding';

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
export function encodeArkanoid(start: View, ticks = 1): Encoding<View> {
  const { rows, columns, width, height } = start.field ?? FIELD;
  const meanings = KEYS.map((actions) => thenWait(actions, ticks));

  function createWriter(parts: readonly Numbers[]) {
    const [paddle, balls, capsules, shots, counters, bricks] = parts as Six<Numbers>;
    let shown: View['bricks'] | undefined;
    return (view: View) => {
      paddle[0] = view.paddle.x / width;
      paddle[1] = within(view.paddle.width / width);
      paddle[2] = view.paddle.direction;
      POWERS.forEach((power, i) => (paddle[3 + i] = +(view.paddle.power === power)));
      balls.fill(0);
      view.balls.forEach(({ held, x, y, vx, vy }, i) => {
        const at = i * BALL_LENGTH;
        balls[at] = 1;
        balls[at + 1] = +held;
        balls[at + 2] = within(x / width);
        balls[at + 3] = within(y / height);
        balls[at + 4] = within(vx / SCALE.speed);
        balls[at + 5] = within(vy / SCALE.speed);
      });
      capsules.fill(0);
      view.capsules.slice(0, SHOWN_CAPSULES).forEach(({ x, y, kind }, i) => {
        capsules[i * CAPSULE_LENGTH] = within(x / width);
        capsules[i * CAPSULE_LENGTH + 1] = within(y / height);
        capsules[i * CAPSULE_LENGTH + 2 + CAPSULES.indexOf(kind)] = 1;
      });
      shots.fill(0);
      view.shots.slice(0, SHOWN_SHOTS).forEach(({ x, y }, i) => {
        shots[2 * i] = within(x / width);
        shots[2 * i + 1] = within(y / height);
      });
      counters[0] = within(view.lives / SCALE.lives);
      counters[1] = within((view.countdown ?? 0) / SCALE.countdown);
      counters[2] = +view.exitOpen;
      if (view.bricks === shown) return;
      shown = view.bricks;
      bricks.fill(0);
      for (const { row, column, hits } of shown) {
        bricks[row * columns + column] = hits === null ? -1 : within(hits / SCALE.hits);
      }
    };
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
    actionCount: KEYS.length,
    maxSteps: 108_000,
    create(parts, mask) {
      const write = createWriter(parts);
      return {
        observe(view, listed) {
          write(view);
          mask[0] = mask[1] = mask[2] = 1;
          mask[3] = +listed().some(({ type }) => type === 'fire');
        },
        decode: (key) => meanings[key]!,
      };
    },
  };
}

const within = (value: number) => Math.max(-1, Math.min(1, value));

type Six<T> = [T, T, T, T, T, T];
