// Checks of levels from outside. They are plain functions, so that `initialize` stays light.
import { GameError, type ErrorCode, type Position } from '@recreo/core';
import {
  checkChoice,
  checkInteger,
  checkPosition,
  isRecord,
  mistake,
  type Writable,
} from '@recreo/core/authoring';
import { BRICK_KINDS } from './bricks';
import { checkColor } from './colors';
import { cellOf, countReachable, toGrid } from './grid';
import type { Look } from './picture';
import { checkPowerUpName, MAX_POINTS } from './power-ups';
import { boundsOf, hasOwnPowerUps, rulesOf } from './rules';
import type { Bonus, Brick, GridSize, Level, RuleChoice } from './types';

export const MAX_LEVELS = 5000;
export const MAX_NAME_LENGTH = 200;
const MAX_HITS = 99;

/** Whether a ball can break anything in `level` on a grid of this size, such as `FIELD`'s. */
export const isPlayable = ({ bricks }: Level<string>, size: GridSize): boolean =>
  countReachable(toGrid(bricks, size), size) > 0;

/**
 * Those of these checked `levels` in which a ball can break something. They lose what only
 * power-ups that the game lacks could use, so that it is the same game as without all that.
 */
export function playableLevels(
  levels: Writable<Level<string>>[],
  choice: RuleChoice,
): Level<string>[] {
  const { powerUps } = rulesOf(choice);
  const hasOwn = hasOwnPowerUps(choice);
  for (const level of levels) {
    if (hasOwn) {
      if (level.bonuses) level.bonuses = level.bonuses.filter(({ capsule }) => powerUps[capsule]);
    } else {
      delete level.bonuses;
      for (const brick of level.bricks as Writable<Brick<string>>[]) delete brick.solid;
    }
  }
  return levels.filter((level) => isPlayable(level, boundsOf(choice)));
}

/** The first version of the save, and of the level file, that can hold this variant and these levels. */
export function versionFor(
  variant: RuleChoice['variant'],
  levels: readonly Omit<Level<string>, 'name'>[],
): number {
  const anyBrickHas = (...fields: (keyof Brick<string>)[]) =>
    levels.some(({ bricks }) => bricks.some((brick) => fields.some((field) => field in brick)));
  if (variant?.powerUps ?? variant?.maxCapsules ?? levels.some(({ bonuses }) => bonuses)) return 3;
  if (anyBrickHas('powerUp', 'solid')) return 3;
  return variant || anyBrickHas('kind', 'points', 'explodesAt') ? 2 : 1;
}

/** A checked copy of a list of levels, with nothing in it but what a level has. */
export function checkLevels(levels: unknown, choice: RuleChoice, code: ErrorCode): Level<string>[] {
  return checkList('levels', levels, MAX_LEVELS, code).map((level, index) =>
    within(`Level ${index + 1}`, () => checkLevel(level, choice, code)),
  );
}

export function checkLevelsToWrite(levels: unknown, choice: RuleChoice): Level<string>[] {
  const checked = checkLevels(levels, choice, 'invalid-argument');
  if (checked.length > 0) return checked;
  throw new GameError('invalid-argument', 'A file needs at least one level.');
}

export function checkBricks(bricks: unknown, choice: RuleChoice, code: ErrorCode): Brick<string>[] {
  const names = Object.keys(rulesOf(choice).powerUps);
  return checkCells('bricks', 'Brick', bricks, choice, code, (brick) =>
    checkLook(brick, names, code),
  );
}

export function checkBonuses(bonuses: unknown, choice: RuleChoice, code: ErrorCode): Bonus[] {
  return checkCells('bonuses', 'Bonus', bonuses, choice, code, (bonus) => ({
    capsule: checkPowerUpName('capsule', (bonus as Bonus).capsule, code),
  }));
}

/** A checked copy of a list of things, each in a cell of its own. */
function checkCells<T>(
  plural: string,
  noun: string,
  list: unknown,
  choice: RuleChoice,
  code: ErrorCode,
  check: (item: object) => T,
): (Position & T)[] {
  const size = boundsOf(choice);
  const taken = new Set<number>();
  return checkList(plural, list, size.rows * size.columns, code).map((item, index) =>
    within(`${noun} ${index + 1}`, () => {
      checkPosition(item, size.rows, size.columns, code);
      if (taken.has(cellOf(item, size)))
        throw new GameError(code, `Another ${noun.toLowerCase()} is in its cell.`);
      taken.add(cellOf(item, size));
      return { row: item.row, column: item.column, ...check(item) };
    }),
  );
}

/** A checked copy of all that a level says of a brick but its place. `names` are the power-ups'. */
export function checkLook(brick: object, names: readonly string[], code: ErrorCode): Look {
  const { color, hits, capsule, kind, points, powerUp, solid } = brick as Record<
    keyof Look,
    unknown
  >;
  return {
    color: checkColor('color', color, code),
    // A brick of any kind but the plain one must be breakable.
    hits: hits === null && !kind ? null : checkInteger('hits', hits, 1, MAX_HITS, code),
    ...(capsule !== undefined && { capsule: checkChoice('capsule', capsule, names, code) }),
    ...(kind !== undefined && { kind: checkChoice('kind', kind, BRICK_KINDS, code) }),
    ...(points !== undefined && { points: checkInteger('points', points, 0, MAX_POINTS, code) }),
    ...(powerUp !== undefined && { powerUp: checkChoice('powerUp', powerUp, names, code) }),
    ...(solid !== undefined && {
      solid: checkChoice('solid', solid, hits ? [false] : [true, false], code),
    }),
  };
}

/** Runs `check`, and starts the message of its error with the `place` that it was checking. */
export function within<T>(place: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof GameError
      ? new GameError(error.code, `${place}: ${error.message}`)
      : error;
  }
}

function checkLevel(level: unknown, choice: RuleChoice, code: ErrorCode): Level<string> {
  if (!isRecord(level)) throw mistake(code, 'It', '{ name, bricks }', level);
  return {
    ...checkNames(level, code),
    bricks: checkBricks(level.bricks, choice, code),
    ...(level.bonuses !== undefined && { bonuses: checkBonuses(level.bonuses, choice, code) }),
  };
}

/** A level's name, and its author's if it has one. */
export function checkNames({ name, author }: Readonly<Record<string, unknown>>, code: ErrorCode) {
  return {
    name: checkName('name', name, code),
    ...(author !== undefined && { author: checkName('author', author, code) }),
  };
}

function checkName(key: string, name: unknown, code: ErrorCode): string {
  if (typeof name === 'string' && name.length <= MAX_NAME_LENGTH) return name;
  throw mistake(code, key, `text of up to ${MAX_NAME_LENGTH} characters`, name);
}

function checkList(noun: string, list: unknown, limit: number, code: ErrorCode): unknown[] {
  if (!Array.isArray(list)) throw mistake(code, noun, 'a list', list);
  // A copy has no holes for `map` to skip.
  if (list.length <= limit) return Array.from<unknown>(list);
  throw new GameError('too-large', `There are ${list.length} ${noun}; the limit is ${limit}.`);
}
