// Checks of options and actions. They are plain functions, light enough for the path of each move.
import type { Position } from '../engine';
import { GameError, show, type ErrorCode } from '../errors';
import { isRecord } from '../json';

/** Returns `value` if it is an object that sets only `known` keys, so that a typo is not ignored. */
export function checkOptions<Key extends string>(
  value: unknown,
  known: readonly Key[],
): Readonly<Partial<Record<Key, unknown>>> {
  if (!isRecord(value)) throw mistake('invalid-options', 'The options', 'an object', value);
  checkKeys(value, known, (key) => `The option ${key} does not apply`);
  return value as Partial<Record<Key, unknown>>;
}

/** Throws if `value` sets a key that is not `known`, in the words that `fault` has for that key. */
export function checkKeys(
  value: Readonly<Record<string, unknown>>,
  known: readonly string[],
  fault: (key: string) => string,
): void {
  for (const key of Object.keys(value)) {
    if (value[key] === undefined || known.includes(key)) continue;
    throw new GameError('invalid-options', `${fault(show(key))}; expected ${known.join(', ')}.`);
  }
}

/** Returns `value` if it is a whole number from `min` to `max`. */
export function checkInteger(
  name: string,
  value: unknown,
  min: number,
  max: number,
  code: ErrorCode = 'invalid-options',
): number {
  if (isInteger(value) && value >= min && value <= max) return value;
  throw mistake(code, name, `a whole number from ${min} to ${max}`, value);
}

/** Returns `value` if it is a size from 1 to `limit`. One past the limit is `too-large`. */
export function checkSize(name: string, value: unknown, limit: number): number {
  const code = typeof value === 'number' && value > limit ? 'too-large' : 'invalid-options';
  return checkInteger(name, value, 1, limit, code);
}

/** Returns `value` if it is one of `choices`. */
export function checkChoice<const Choice>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
  code: ErrorCode = 'invalid-options',
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw mistake(code, name, `one of ${choices.map(show).join(', ')}`, value);
}

/** Returns `value` if it is `true` or `false`. */
export function checkBoolean(name: string, value: unknown, code?: ErrorCode): boolean {
  return checkChoice(name, value, [true, false], code);
}

/** Throws unless `value` has a `row` and a `column` on a board of this size. */
export function checkPosition(
  value: unknown,
  rows: number,
  columns: number,
  code: ErrorCode = 'invalid-argument',
): asserts value is Position {
  if (!isRecord(value)) throw mistake(code, 'A position', '{ row, column }', value);
  const { row, column } = value;
  checkInteger('row', row, 0, rows - 1, isInteger(row) ? 'out-of-bounds' : code);
  checkInteger('column', column, 0, columns - 1, isInteger(column) ? 'out-of-bounds' : code);
}

/** How many ticks a `tick` action stands for: 0 or more, and 1 if it has no count. */
export function checkTickCount({ count = 1 }: { readonly count?: unknown }): number {
  return checkInteger('count', count, 0, Number.MAX_SAFE_INTEGER, 'invalid-action');
}

/** Throws unless `action` is an object, so that a `switch` can read its `type`. */
export function checkAction(action: unknown): void {
  if (!isRecord(action)) throw mistake('invalid-action', 'An action', 'an object', action);
}

/** The error for the `default` of a `switch` over the action `types` that a game has. */
export function unknownAction(action: never, types: readonly string[]): GameError {
  const { type } = action as { readonly type?: unknown };
  return mistake('invalid-action', "An action's type", `one of ${types.join(', ')}`, type);
}

const isInteger = (value: unknown): value is number => Number.isInteger(value);

/**
 * The error for a `value` that is not what was `expected`.
 *
 * @hidden Internal to Recreo's packages.
 */
export function mistake(
  code: ErrorCode,
  name: string,
  expected: string,
  value: unknown,
): GameError {
  return new GameError(code, `${name} must be ${expected}, not ${show(value)}.`);
}

/**
 * The nearest number to `value` from `min` to `max`.
 *
 * @hidden Internal to Recreo's packages.
 */
export const clamp = (value: number, min: number, max: number): number =>
  value < min ? min : value > max ? max : value;
