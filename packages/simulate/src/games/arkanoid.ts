import { engine, FIELD, rulesOf } from '@recreo/arkanoid';
import type { Action, Point, Scene, State, View } from '@recreo/arkanoid';
import type { GameDescription } from '../description';
import { part, thenWait, type CustomEncoding, type EncoderOutput } from '../env/encoding';
import { drawArkanoid } from './pictures/arkanoid';

const BALL_LENGTH = 6;
const SHOWN_SHOTS = 4;

/** How many balls and capsules are shown, under the presets' power-ups and under others. */
const SHOWN = { preset: { balls: 3, capsules: 2 }, own: { balls: 12, capsules: 8 } };

const POWERS = ['enlarge', 'catch', 'laser'];

/** What speeds, hits, lives and the ticks to a serve or to a power-up's end are divided by, to lie within 1. */
const SCALE = { speed: 16, hits: 10, lives: 10, countdown: 180, ticks: 1200 };

const move = (direction: -1 | 0 | 1): Action => ({ type: 'move', direction });

/** Stay, left, right, and fire, which leaves the paddle going as it was. */
const KEYS: readonly (readonly Action[])[] = [[move(0)], [move(-1)], [move(1)], [{ type: 'fire' }]];

/** Places are fractions of the field. An action is a key, and then the step's ticks pass. */
function encode(start: View, ticks = 1): CustomEncoding<View, Action, State> {
  const { rows, columns, width, height } = start.field ?? FIELD;
  const hasOwn = start.active !== undefined;
  const kinds = Object.keys(rulesOf(start).powerUps);
  const shown = hasOwn ? SHOWN.own : SHOWN.preset;
  const capsuleLength = 2 + kinds.length;
  const meanings = KEYS.map((actions) => thenWait(actions, ticks));

  function createEncoder({ values, mask, startOf, markSteadyChanged }: EncoderOutput) {
    const paddle = startOf('paddle');
    const balls = startOf('balls');
    const capsules = startOf('capsules');
    const shots = startOf('shots');
    const counters = startOf('counters');
    const active = hasOwn && startOf('active');
    const bricks = startOf('bricks');
    const writePlace = (at: number, { x, y }: Point) => {
      values[at] = clampToUnit(x / width);
      values[at + 1] = clampToUnit(y / height);
    };

    /** Writes all but the bricks. */
    function writeScene(view: Scene, listed: () => readonly Action[]): void {
      mask[0] = mask[1] = mask[2] = 1;
      const mayFire =
        hasOwn || view.paddle.power === 'laser' || view.balls.some(({ held }) => held);
      mask[3] = +(mayFire && listed().some(({ type }) => type === 'fire'));
      values.fill(0, 0, bricks);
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
      for (let i = 0; i < Math.min(view.capsules.length, shown.capsules); i++) {
        const capsule = view.capsules[i]!;
        writePlace(capsules + i * capsuleLength, capsule);
        values[capsules + i * capsuleLength + 2 + kinds.indexOf(capsule.kind)] = 1;
      }
      for (let i = 0; i < Math.min(view.shots.length, SHOWN_SHOTS); i++) {
        writePlace(shots + 2 * i, view.shots[i]!);
      }
      values[counters] = clampToUnit(view.lives / SCALE.lives);
      values[counters + 1] = clampToUnit((view.countdown ?? 0) / SCALE.countdown);
      values[counters + 2] = +view.exitOpen;
      if (active) {
        for (const { kind, until } of view.active!) {
          const left = until === null ? 1 : (until - view.ticks) / SCALE.ticks;
          values[active + kinds.indexOf(kind)] = clampToUnit(left);
        }
      }
    }

    function writeBricks(standing: State['grid']): void {
      values.fill(0, bricks);
      for (const brick of standing) {
        if (!brick) continue;
        const { row, column, hits } = brick;
        values[bricks + row * columns + column] =
          hits === null ? -1 : clampToUnit(hits / SCALE.hits);
      }
      markSteadyChanged();
    }

    return {
      observe(view: View, listed: () => readonly Action[]) {
        writeScene(view, listed);
        writeBricks(view.bricks);
      },
      update(state: State, before: State, listed: () => readonly Action[]) {
        writeScene(state, listed);
        if (state.grid !== before.grid) writeBricks(state.grid);
        return true;
      },
      decode: (key: number) => meanings[key]!,
    };
  }

  return {
    dtype: 'float32',
    parts: [
      part('paddle', [3 + POWERS.length], 1, -1),
      part('balls', [shown.balls, BALL_LENGTH], 1, -1),
      part('capsules', [shown.capsules, capsuleLength], 1, -1),
      part('shots', [SHOWN_SHOTS, 2], 1, -1),
      part('counters', [3]),
      ...(hasOwn ? [part('active', [kinds.length])] : []),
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
  draw: drawArkanoid,
} satisfies GameDescription<typeof engine>;
