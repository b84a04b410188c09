// Checks of levels from outside. They are plain functions, so that `initialize` stays light.
import { GameError, type ErrorCode } from '@recreo/core';
import { checkChoice, checkInteger, checkPosition, isRecord, show } from '@recreo/core/authoring';
import { BRICK_KINDS, COLORS } from './bricks';
import { cellOf, countReachable, toGrid } from './grid';
import type { Look } from './picture';
import { CAPSULES } from './rules';
import type { Brick, Color, ColorName, GridSize, Level } from './types';

export const MAX_LEVELS = 5000;
export const MAX_NAME_LENGTH = 200;
const MAX_HITS = 99;
const MAX_POINTS = 1_000_000;

/** Whether a ball can break anything in `level` on a grid of this size, such as `FIELD`'s. */
export const isPlayable = ({ bricks }: Level, size: GridSize): boolean =>
  countReachable(toGrid(bricks, size), size) > 0;

/** Those of `levels` in which a ball can break something. */
export const playableLevels = (levels: readonly Level[], size: GridSize): Level[] =>
  levels.filter((level) => isPlayable(level, size));

/** Whether `brick` has a field that came with version 2 of the save and of the level file. */
export const needsVersion2 = ({ kind, points, explodesAt }: Brick): boolean =>
  (kind ?? points ?? explodesAt) !== undefined;

/** A checked copy of a list of levels, with nothing in it but what a level has. */
export function checkLevels(levels: unknown, size: GridSize, code: ErrorCode): Level[] {
  return checkList('levels', levels, MAX_LEVELS, code).map((level, index) =>
    within(`Level ${index + 1}`, () => checkLevel(level, size, code)),
  );
}

/** A checked copy of a list of bricks, each in a cell of its own. */
export function checkBricks(bricks: unknown, size: GridSize, code: ErrorCode): Brick[] {
  const taken = new Set<number>();
  return checkList('bricks', bricks, size.rows * size.columns, code).map((brick, index) =>
    within(`Brick ${index + 1}`, () => {
      checkPosition(brick, size.rows, size.columns, code);
      if (taken.has(cellOf(brick, size)))
        throw new GameError(code, 'Another brick is in its cell.');
      taken.add(cellOf(brick, size));
      return { row: brick.row, column: brick.column, ...checkLook(brick, code) };
    }),
  );
}

/** A checked copy of all that a level says of a brick but its place. */
export function checkLook(brick: object, code: ErrorCode): Look {
  const { color, hits, capsule, kind, points } = brick as Record<keyof Look, unknown>;
  return {
    color: checkColor(color, code),
    // A brick of any kind but the plain one must be breakable.
    hits: hits === null && !kind ? null : checkInteger('hits', hits, 1, MAX_HITS, code),
    ...(capsule !== undefined && { capsule: checkChoice('capsule', capsule, CAPSULES, code) }),
    ...(kind !== undefined && { kind: checkChoice('kind', kind, BRICK_KINDS, code) }),
    ...(points !== undefined && { points: checkInteger('points', points, 0, MAX_POINTS, code) }),
  };
}

function checkColor(color: unknown, code: ErrorCode): Color {
  const isHex = typeof color === 'string' && /^#[\da-f]{6}$/i.test(color);
  if (isHex || COLORS.includes(color as ColorName)) return color as Color;
  throw new GameError(code, `color must be #rrggbb or ${COLORS.join(', ')}, not ${show(color)}.`);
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

function checkLevel(level: unknown, size: GridSize, code: ErrorCode): Level {
  if (!isRecord(level)) throw new GameError(code, `Expected { name, bricks }, not ${show(level)}.`);
  return { ...checkNames(level, code), bricks: checkBricks(level.bricks, size, code) };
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
  const expected = `text of up to ${MAX_NAME_LENGTH} characters`;
  throw new GameError(code, `${key} must be ${expected}, not ${show(name)}.`);
}

function checkList(noun: string, list: unknown, limit: number, code: ErrorCode): unknown[] {
  if (!Array.isArray(list)) throw new GameError(code, `${noun} must be a list, not ${show(list)}.`);
  // A copy has no holes for `map` to skip.
  if (list.length <= limit) return Array.from<unknown>(list);
  throw new GameError('too-large', `There are ${list.length} ${noun}; the limit is ${limit}.`);
}
