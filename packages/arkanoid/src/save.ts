import { GameError, type Json } from '@recreo/core';
import {
  integerSchema,
  randomStateSchema,
  readSave,
  writeSave,
  type SaveFormat,
} from '@recreo/core/authoring';
import * as v from 'valibot';
import { MAX_IDLE_BOUNCES } from './balls';
import { CAPSULES, MAX_CAPSULES, SLOWEST_SPEED } from './capsules';
import { boxOf, overlaps, TOLERANCE } from './collision';
import { draftOf } from './draft';
import { HEIGHT, RADIUS, REST_Y, WIDTH } from './field';
import { countReachable, toBricks, toGrid } from './grid';
import { id, rulesVersion } from './identity';
import { playableLevels } from './initialize';
import { MAX_SHOTS } from './laser';
import { checkBricks } from './levels';
import { keepInField, widthWith } from './paddle';
import { levelsOf } from './progress';
import { HOLD_TICKS, MAX_BALLS, MAX_LIVES, RULE_NAMES, RULES } from './rules';
import { DIRECTIONS, holdsBall } from './transition';
import type { Ball, State } from './types';
import { MIN_VERTICAL_SHARE, speedOf } from './velocity';

const FORMAT: SaveFormat = { game: id, version: 1, rulesVersion };

/** Far above any game's score, and low enough that sums stay exact. */
const MAX_SCORE = 1e15;

/** How far a speed may have drifted through rounding, over any number of bounces. */
const DRIFT = 1e-3;

/** The state as JSON, for `deserialize`. Built-in levels are not repeated in it. */
export function serialize(state: State): Json {
  const { grid, ...rest } = state;
  return writeSave(FORMAT, { ...rest, bricks: toBricks(grid) });
}

/** Checks a save and gives its state. */
export function deserialize(data: unknown): State {
  return readSave(FORMAT, data, stateSchema(), ({ levels, bricks, ...rest }) => {
    const state = draftOf({
      ...rest,
      levels: levels === null ? null : playableLevels(levels),
      grid: toGrid(checkBricks(bricks, 'invalid-save')),
    });
    const contradiction = findContradiction(state);
    if (contradiction) throw new GameError('invalid-save', contradiction);
    return state;
  });
}

function stateSchema() {
  const between = (min: number, max: number) =>
    v.pipe(v.number(), v.minValue(min), v.maxValue(max));
  const listOf = <Item extends v.GenericSchema>(item: Item, limit: number) =>
    v.pipe(v.array(item), v.maxLength(limit));
  const point = { x: between(0, WIDTH), y: between(0, HEIGHT) };
  return v.object({
    rules: v.picklist(RULE_NAMES),
    status: v.picklist(['playing', 'won', 'lost']),
    level: integerSchema(),
    score: integerSchema(0, MAX_SCORE),
    lives: integerSchema(0, MAX_LIVES),
    ticks: integerSchema(),
    bricksLeft: integerSchema(),
    paddle: v.object({
      x: point.x,
      width: v.number(),
      direction: v.picklist(DIRECTIONS),
      target: v.nullable(point.x),
      power: v.nullable(v.picklist(['enlarge', 'catch', 'laser'])),
    }),
    balls: listOf(
      v.object({
        x: between(RADIUS - TOLERANCE, WIDTH - RADIUS + TOLERANCE),
        y: between(RADIUS - TOLERANCE, HEIGHT - RADIUS),
        vx: v.number(),
        vy: v.number(),
        held: v.boolean(),
        idleBounces: integerSchema(0, MAX_IDLE_BOUNCES),
      }),
      MAX_BALLS,
    ),
    countdown: v.nullable(integerSchema(1, HOLD_TICKS)),
    capsules: listOf(v.object({ ...point, kind: v.picklist(CAPSULES) }), MAX_CAPSULES),
    shots: listOf(v.object(point), MAX_SHOTS),
    exitOpen: v.boolean(),
    levels: v.unknown(),
    bricks: v.unknown(),
    random: randomStateSchema(),
  });
}

function findContradiction(state: State): string | undefined {
  const { paddle, balls, bricksLeft } = state;
  if (state.level >= levelsOf(state).length) return 'Its level is past the last one.';
  if (bricksLeft !== countReachable(state.grid)) return 'Its count of bricks is wrong.';
  if (paddle.width !== widthWith(paddle.power)) return 'Its paddle has the wrong width.';
  if (paddle.x !== keepInField(paddle.x, paddle)) return 'Its paddle is outside the field.';
  if ((state.lives === 0) !== (state.status === 'lost')) return 'Its lives and status disagree.';
  if (state.status === 'playing' && (balls.length === 0 || bricksLeft === 0)) {
    return 'It is in play with no ball, or with nothing to break.';
  }
  const waits = holdsBall(state) && state.countdown === null;
  if (waits && balls.length + state.capsules.length + state.shots.length > 1) {
    return 'It is in play before its first serve.';
  }
  return balls.map((ball) => findBallFault(state, ball)).find(Boolean);
}

function findBallFault({ rules, grid }: State, ball: Ball): string | undefined {
  const speed = speedOf(ball);
  const tooFlat = Math.abs(ball.vy) < speed * MIN_VERTICAL_SHARE - DRIFT;
  if (tooFlat || speed < SLOWEST_SPEED - DRIFT || speed > RULES[rules].topSpeed + DRIFT) {
    return 'A ball has a velocity that the rules never give.';
  }
  if (ball.held && ball.y !== REST_Y) return 'A held ball is not on the paddle.';
  const buried = grid.some((brick) => brick && overlaps(ball, boxOf(brick)));
  return buried ? 'A ball is inside a brick.' : undefined;
}
