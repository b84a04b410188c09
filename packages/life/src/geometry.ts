import { GameError, type ErrorCode } from '@recreo/core';
import { show } from '@recreo/core/authoring';

/** A whole number as JSON can hold it: past 2^53, a string of decimal digits. */
export type Whole = number | string;

/** A position. `x` grows to the right and `y` downwards. */
export interface Point<Coordinate = Whole> {
  readonly x: Coordinate;
  readonly y: Coordinate;
}

/** A cell that is not dead. */
export interface Cell<Coordinate = Whole> extends Point<Coordinate> {
  /** Only under a rule of more than two states. It is 1 by default. */
  readonly state?: number;
}

/** A rectangle of cells, by its top left one and its size. */
export interface Box<Coordinate = bigint> extends Point<Coordinate> {
  readonly width: Coordinate;
  readonly height: Coordinate;
}

/** What a viewport shows. `x` and `y` are those of the first pixel's top left cell. */
export interface Picture extends Point<bigint> {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  /** Row after row. At scale 1, each cell's state. Above it, 1 for any cell that is not dead. */
  readonly pixels: Uint8Array;
}

export const EMPTY_BOX: Box = /* @__PURE__ */ Object.freeze({
  x: 0n,
  y: 0n,
  width: 0n,
  height: 0n,
});

export const ORIGIN: Point<bigint> = { x: 0n, y: 0n };

/** The most digits in a generation, a count or a coordinate. */
const MAX_DIGITS = 100;

/** Reads a whole number from an exact number, a `bigint` or decimal digits. */
export function checkWhole(name: string, value: unknown, code: ErrorCode, line?: number): bigint {
  const isExact = typeof value === 'bigint' || Number.isSafeInteger(value);
  const text = isExact ? String(value) : value;
  if (typeof text !== 'string' || !/^[-+]?\d+$/.test(text)) {
    const expected = 'a whole number, as a decimal string if it is past 2^53';
    throw new GameError(code, `${name} must be ${expected}, not ${show(value)}.`, line);
  }
  if (text.replace(/^[-+]/, '').length > MAX_DIGITS) {
    throw new GameError('too-large', `${name} has more than ${MAX_DIGITS} digits.`, line);
  }
  return BigInt(text);
}

/** Reads a whole number that is 0 or more. */
export function checkCount(name: string, value: unknown, code: ErrorCode, line?: number): bigint {
  const count = checkWhole(name, value, code, line);
  if (count >= 0n) return count;
  throw new GameError(code, `${name} must be 0 or more, not ${show(value)}.`, line);
}
