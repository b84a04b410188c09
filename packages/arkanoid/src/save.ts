import { GameError, type Json } from '@recreo/core';
import {
  checkBoolean,
  checkCount,
  checkInteger,
  checkNumber,
  checkPresent,
  checkRandomState,
  integerIn,
  listOf,
  numberIn,
  oneOf,
  openSave,
  orNull,
  recordOf,
  unchecked,
  writeSave,
  type SaveFormat,
} from '@recreo/core/authoring';
import { MAX_IDLE_BOUNCES } from './balls';
import { canRegenerate, FUSE_TICKS, REGENERATION_TICKS, recountGrid } from './bricks';
import { MAX_CAPSULES, mostLives, slowestSpeed } from './capsules';
import { boxOf, overlaps, TOLERANCE } from './collision';
import { draftOf, type Mutable } from './draft';
import { RADIUS, restingY } from './field';
import { toBricks, toGrid } from './grid';
import { MAX_SHOTS } from './laser';
import { checkBricks, checkLevels, needsVersion2, playableLevels } from './levels';
import { DIRECTIONS, holdsBall, keepInField, widthWith } from './paddle';
import { levelsOf } from './progress';
import { boundsOf, CAPSULES, choiceOf, HOLD_TICKS, MAX_BALLS, RULE_NAMES, rulesOf } from './rules';
import type { Ball, Brick, RuleChoice, State } from './types';
import { MIN_VERTICAL_SHARE, speedOf } from './velocity';

/** The game's name in saves and replays. */
export const id = 'arkanoid';

/** Raised when the same options and actions would give a different game. */
export const rulesVersion = 1;

/** Version 2 adds `variant`, and a brick's `kind`, `points` and timers. */
const FORMAT: SaveFormat = { game: id, version: 2, rulesVersion };

/** Far above any game's score, and low enough that sums stay exact. */
const MAX_SCORE = 1e15;

/** How far a speed may have drifted through rounding, over any number of bounces. */
const DRIFT = 1e-3;

/** The state as JSON, for `deserialize`. Built-in levels are not repeated in it. */
export function serialize(state: State): Json {
  const { grid, ...rest } = state as Mutable<State>;
  // It follows from the bricks.
  delete rest.nextTimer;
  const bricks = toBricks(grid);
  const isNew = [{ bricks }, ...(state.levels ?? [])].some((level) =>
    level.bricks.some(needsVersion2),
  );
  return writeSave({ ...FORMAT, version: state.variant || isNew ? 2 : 1 }, { ...rest, bricks });
}

/** Checks a save and gives its state. */
export function deserialize(data: unknown): State {
  // The rules come first, since they set the range of everything else.
  const checkHead = recordOf({ rules: oneOf(RULE_NAMES), variant: unchecked });
  return openSave(FORMAT, data, (saved) => {
    const { rules, variant } = checkHead('state', saved);
    const choice = choiceOf(rules, variant);
    const field = boundsOf(choice);
    const { levels, bricks, ...rest } = stateCheck(choice)('state', saved);
    const standing = checkBricks(bricks, field, 'invalid-save');
    const state = draftOf({
      ...rest,
      ...choice,
      levels:
        levels === null ? null : playableLevels(checkLevels(levels, field, 'invalid-save'), field),
      grid: toGrid(
        standing.map((brick, i) => withTimers(brick, (bricks as Brick[])[i]!, rest.ticks)),
        field,
      ),
    });
    recountGrid(state);
    const contradiction = findContradiction(state, rest.bricksLeft);
    if (contradiction) throw new GameError('invalid-save', contradiction);
    return state;
  });
}

/** `brick` with the timers that it was `saved` with, if the rules could have set them. */
function withTimers(brick: Brick, saved: Brick, now: number): Brick {
  const check = (timer: 'explodesAt' | 'regeneratesAt', longest: number) => {
    const soonest = Math.min(now + 1, Number.MAX_SAFE_INTEGER);
    return { [timer]: checkInteger(timer, saved[timer], soonest, now + longest, 'invalid-save') };
  };
  return {
    ...(saved.explodesAt !== undefined && brick.hits !== null && check('explodesAt', FUSE_TICKS)),
    ...brick,
    ...(canRegenerate(brick) && check('regeneratesAt', REGENERATION_TICKS)),
  };
}

function stateCheck(choice: RuleChoice) {
  const { width, height } = boundsOf(choice);
  const point = { x: numberIn(0, width), y: numberIn(0, height) };
  return recordOf({
    status: oneOf(['playing', 'won', 'lost']),
    level: checkCount,
    score: integerIn(0, MAX_SCORE),
    lives: integerIn(0, mostLives(rulesOf(choice))),
    ticks: checkCount,
    bricksLeft: checkCount,
    paddle: recordOf({
      x: point.x,
      width: checkNumber,
      direction: oneOf(DIRECTIONS),
      target: orNull(point.x),
      power: orNull(oneOf(['enlarge', 'catch', 'laser'])),
    }),
    balls: listOf(
      recordOf({
        x: numberIn(RADIUS - TOLERANCE, width - RADIUS + TOLERANCE),
        y: numberIn(RADIUS - TOLERANCE, height - RADIUS),
        vx: checkNumber,
        vy: checkNumber,
        held: checkBoolean,
        idleBounces: integerIn(0, MAX_IDLE_BOUNCES),
      }),
      0,
      MAX_BALLS,
    ),
    countdown: orNull(integerIn(1, HOLD_TICKS)),
    capsules: listOf(recordOf({ ...point, kind: oneOf(CAPSULES) }), 0, MAX_CAPSULES),
    shots: listOf(recordOf(point), 0, MAX_SHOTS),
    exitOpen: checkBoolean,
    levels: checkPresent,
    bricks: checkPresent,
    random: checkRandomState,
  });
}

function findContradiction(state: State, savedBricksLeft: number): string | undefined {
  const { paddle, balls, bricksLeft } = state;
  if (state.level >= levelsOf(state).length) return 'Its level is past the last one.';
  if (bricksLeft !== savedBricksLeft) return 'Its count of bricks is wrong.';
  if (paddle.width !== widthWith(paddle.power, state)) return 'Its paddle has the wrong width.';
  if (paddle.x !== keepInField(paddle.x, state)) return 'Its paddle is outside the field.';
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

function findBallFault(state: State, ball: Ball): string | undefined {
  const rules = rulesOf(state);
  const speed = speedOf(ball);
  const tooFlat = Math.abs(ball.vy) < speed * MIN_VERTICAL_SHARE - DRIFT;
  if (tooFlat || speed < slowestSpeed(rules) - DRIFT || speed > rules.topSpeed + DRIFT) {
    return 'A ball has a velocity that the rules never give.';
  }
  if (ball.held && ball.y !== restingY(boundsOf(state))) return 'A held ball is not on the paddle.';
  const buried = state.grid.some((brick) => brick && overlaps(ball, boxOf(brick)));
  return buried ? 'A ball is inside a brick.' : undefined;
}
