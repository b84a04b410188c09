import type { Status } from '@recreo/core';
import { engine, FIELD, rulesOf } from '@recreo/arkanoid';
import type { Action, Point, State, View } from '@recreo/arkanoid';
import { player, Playout } from '@recreo/arkanoid/solver';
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
    function writeScene(game: State): void {
      mask[0] = mask[1] = mask[2] = 1;
      const mayFire =
        hasOwn || game.paddle.power === 'laser' || game.balls.some(({ held }) => held);
      mask[3] = +(mayFire && engine.actions(game).some(({ type }) => type === 'fire'));
      for (let i = 0; i < bricks; i++) values[i] = 0;
      values[paddle] = game.paddle.x / width;
      values[paddle + 1] = clampToUnit(game.paddle.width / width);
      values[paddle + 2] = game.paddle.direction;
      if (game.paddle.power) values[paddle + 3 + POWERS.indexOf(game.paddle.power)] = 1;
      for (let i = 0, at = balls; i < game.balls.length; i++, at += BALL_LENGTH) {
        const ball = game.balls[i]!;
        values[at] = 1;
        values[at + 1] = +ball.held;
        writePlace(at + 2, ball);
        values[at + 4] = clampToUnit(ball.vx / SCALE.speed);
        values[at + 5] = clampToUnit(ball.vy / SCALE.speed);
      }
      for (let i = 0; i < Math.min(game.capsules.length, shown.capsules); i++) {
        const capsule = game.capsules[i]!;
        writePlace(capsules + i * capsuleLength, capsule);
        values[capsules + i * capsuleLength + 2 + kinds.indexOf(capsule.kind)] = 1;
      }
      for (let i = 0; i < Math.min(game.shots.length, SHOWN_SHOTS); i++) {
        writePlace(shots + 2 * i, game.shots[i]!);
      }
      values[counters] = clampToUnit(game.lives / SCALE.lives);
      values[counters + 1] = clampToUnit((game.countdown ?? 0) / SCALE.countdown);
      values[counters + 2] = +game.exitOpen;
      if (active) {
        for (const { kind, until } of game.active!) {
          const left = until === null ? 1 : (until - game.ticks) / SCALE.ticks;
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

    let game: Playout;
    let shownBricks: State['grid'] | undefined;

    function write(): void {
      const { state } = game;
      writeScene(state);
      if (state.grid !== shownBricks) writeBricks((shownBricks = state.grid));
      playout.score = state.score;
      playout.status = state.status;
    }

    const playout = {
      score: 0,
      status: 'playing' as Status,
      load(state: State) {
        game = new Playout(state);
        write();
      },
      play(key: number) {
        for (const action of meanings[key]!) game.play(action);
        write();
      },
    };
    return {
      playout,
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
  players: { solver: player },
  encoding: encode,
  draw: drawArkanoid,
} satisfies GameDescription<typeof engine>;
