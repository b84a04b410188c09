import { GameError, type ErrorCode } from '@recreo/core';
import { show } from '@recreo/core/authoring';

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

export const powerOfTwo = (exponent: number): bigint => 1n << BigInt(exponent);

/** The binary digits in the size of `value`, with one for 0. */
export const bitLength = (value: bigint): number =>
  (value < 0n ? -value : value).toString(2).length;

/** The exponent of the largest power of two that divides `value`. */
export const trailingZeros = (value: bigint): number => bitLength(value & -value) - 1;
