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
  type Writable,
} from '@recreo/core/authoring';
import { mostLives, powerAmong, POWERS, slowestSpeed } from './activate';
import { MAX_IDLE_BOUNCES } from './balls';
import { canRegenerate, FUSE_TICKS, REGENERATION_TICKS, recountGrid } from './bricks';
import { boxOf, overlaps, TOLERANCE } from './collision';
import { draftOf } from './draft';
import { activeOf, ballFactorOf, mostBalls, powerUpOf } from './effects';
import { RADIUS, restingY } from './field';
import { toBricks, toGrid } from './grid';
import { MAX_SHOTS } from './laser';
import { checkBonuses, checkBricks, checkLevels, playableLevels, versionFor } from './levels';
import { DIRECTIONS, holdsBall, keepInField, MAX_SIZE, MIN_SIZE, widthOf } from './paddle';
import { MAX_TICKS } from './power-ups';
import { levelsOf } from './progress';
import { boundsOf, choiceOf, hasOwnPowerUps, HOLD_TICKS, RULE_NAMES, rulesOf } from './rules';
import type { Ball, Brick, CapsuleKind, RuleChoice, State } from './types';
import { MIN_VERTICAL_SHARE, speedOf } from './velocity';

/** The game's name in saves and replays. */
export const id = 'arkanoid';

/** Raised when the same options and actions would give a different game. */
export const rulesVersion = 1;

/** Version 2 adds `variant`, and a brick's `kind`, `points` and timers. Version 3 adds power-ups. */
const FORMAT: SaveFormat = { game: id, version: 3, rulesVersion };

/** Far above any game's score, and low enough that sums stay exact. */
const MAX_SCORE = 1e15;

/** How far a speed may have drifted through rounding, over any number of bounces. */
const DRIFT = 1e-3;

/** The narrowest paddle, against a wall, may get a new ball whose centre is this near to it. */
const NEAREST_TO_WALL = 1.5;

/** The state as JSON, for `deserialize`. Built-in levels are not repeated in it. */
export function serialize(state: State<string>): Json {
  const { grid, ...rest } = state as Writable<State<string>>;
  // It follows from the bricks.
  delete rest.nextTimer;
  const bricks = toBricks(grid);
  const version = versionFor(state.variant, [{ bricks }, ...(state.levels ?? [])]);
  return writeSave({ ...FORMAT, version }, { ...rest, bricks });
}

/** Checks a save and gives its state. */
export function deserialize<Name extends string = CapsuleKind>(
  data: unknown,
): State<CapsuleKind | NoInfer<Name>>;
/** The same for the seven power-ups. */
export function deserialize(data: unknown): State;
export function deserialize(data: unknown): State<string> {
  // The rules come first, since they set the range of everything else.
  const checkHead = recordOf({ rules: oneOf(RULE_NAMES), variant: unchecked });
  return openSave(FORMAT, data, (saved) => {
    const { rules, variant } = checkHead('state', saved);
    const choice = choiceOf(rules, variant);
    const field = boundsOf(choice);
    const { levels, bricks, ...rest } = stateCheck(choice)('state', saved);
    const standing = checkBricks(bricks, choice, 'invalid-save');
    const state = draftOf({
      ...rest,
      ...choice,
      ...(hasOwnPowerUps(choice) && checkPowerUpState(saved, choice, rest)),
      levels:
        levels === null
          ? null
          : playableLevels(checkLevels(levels, choice, 'invalid-save'), choice),
      grid: toGrid(
        standing.map((brick, i) => withTimers(brick, (bricks as Brick<string>[])[i]!, rest.ticks)),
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
function withTimers(brick: Brick<string>, saved: Brick<string>, now: number): Brick<string> {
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

/** The fields that only a game with power-ups of its own has. */
function checkPowerUpState(
  saved: unknown,
  choice: RuleChoice,
  game: Pick<State<string>, 'paddle' | 'ticks'>,
) {
  const names = Object.keys(rulesOf(choice).powerUps);
  const soonest = Math.min(game.ticks + 1, Number.MAX_SAFE_INTEGER);
  const until = orNull(integerIn(soonest, game.ticks + MAX_TICKS));
  const checked = recordOf({
    paddle: recordOf({ size: integerIn(MIN_SIZE, MAX_SIZE), movedAt: integerIn(0, game.ticks) }),
    active: listOf(recordOf({ kind: oneOf(names), until }), 0, names.length),
    bonuses: (_, bonuses) => checkBonuses(bonuses, choice, 'invalid-save'),
  })('state', saved);
  for (const { capsule } of checked.bonuses) oneOf(names)('A bonus', capsule);
  return { ...checked, paddle: { ...game.paddle, ...checked.paddle } };
}

function stateCheck(choice: RuleChoice) {
  const { maxCapsules, powerUps } = rulesOf(choice);
  const { width, height } = boundsOf(choice);
  const point = { x: numberIn(0, width), y: numberIn(0, height) };
  return recordOf({
    status: oneOf(['playing', 'won', 'lost']),
    level: checkCount,
    score: integerIn(0, MAX_SCORE),
    lives: integerIn(0, mostLives(choice)),
    ticks: checkCount,
    bricksLeft: checkCount,
    paddle: recordOf({
      x: point.x,
      width: checkNumber,
      direction: oneOf(DIRECTIONS),
      target: orNull(point.x),
      power: orNull(oneOf(POWERS)),
    }),
    balls: listOf(
      recordOf({
        x: numberIn(NEAREST_TO_WALL, width - NEAREST_TO_WALL),
        y: numberIn(RADIUS - TOLERANCE, height - RADIUS),
        vx: checkNumber,
        vy: checkNumber,
        held: checkBoolean,
        idleBounces: integerIn(0, MAX_IDLE_BOUNCES),
      }),
      0,
      mostBalls(choice),
    ),
    countdown: orNull(integerIn(1, HOLD_TICKS)),
    capsules: listOf(recordOf({ ...point, kind: oneOf(Object.keys(powerUps)) }), 0, maxCapsules),
    shots: listOf(recordOf(point), 0, MAX_SHOTS),
    exitOpen: checkBoolean,
    levels: checkPresent,
    bricks: checkPresent,
    random: checkRandomState,
  });
}

function findContradiction(state: State<string>, savedBricksLeft: number): string | undefined {
  const { paddle, balls, bricksLeft } = state;
  if (state.level >= levelsOf(state).length) return 'Its level is past the last one.';
  if (bricksLeft !== savedBricksLeft) return 'Its count of bricks is wrong.';
  const active = activeOf(state);
  const isMistimed = active.some(({ kind, until }) => !until !== !powerUpOf(state, kind).ticks);
  if (isMistimed || paddle.power !== powerAmong(active)) return 'Its power-ups in force are wrong.';
  if (paddle.width !== widthOf(state)) return 'Its paddle has the wrong width.';
  if (paddle.x !== keepInField(paddle.x, state)) return 'Its paddle is outside the field.';
  if ((state.lives === 0) !== (state.status === 'lost')) return 'Its lives and status disagree.';
  if (state.status === 'playing' && (balls.length === 0 || bricksLeft === 0)) {
    return 'It is in play with no ball, or with nothing to break.';
  }
  const waits = holdsBall(state) && state.countdown === null;
  if (
    waits &&
    balls.length + state.capsules.length + state.shots.length + (state.active?.length ?? 0) > 1
  ) {
    return 'It is in play before its first serve.';
  }
  return balls.map((ball) => findBallFault(state, ball)).find(Boolean);
}

function findBallFault(state: State<string>, ball: Ball): string | undefined {
  const fastest = rulesOf(state).topSpeed * ballFactorOf(state);
  const speed = speedOf(ball);
  const tooFlat = Math.abs(ball.vy) < speed * MIN_VERTICAL_SHARE - DRIFT;
  if (tooFlat || speed < slowestSpeed(state) - DRIFT || speed > fastest + DRIFT) {
    return 'A ball has a velocity that the rules never give.';
  }
  if (ball.held && ball.y !== restingY(boundsOf(state))) return 'A held ball is not on the paddle.';
  const buried = state.grid.some((brick) => brick && overlaps(ball, boxOf(brick)));
  return buried ? 'A ball is inside a brick.' : undefined;
}
