// Checks that compose, for variants and saves. Each gives a copy of what it accepts, so that a
// state can keep it, and throws `invalid-options` with the field's name.
import { GameError } from '../errors';
import { isRecord } from '../json';
import type { RandomState } from '../random';
import { checkChoice, checkInteger, checkKeys, mistake } from './checks';

/** Returns `value` as a `T`, or throws an error that calls it `name`. */
export type Check<T> = (name: string, value: unknown) => T;

/** A whole number from `min` to `max`. */
export const integerIn =
  (min: number, max: number): Check<number> =>
  (name, value) =>
    checkInteger(name, value, min, max);

/** A number from `min` to `max`. */
export const numberIn =
  (min: number, max: number): Check<number> =>
  (name, value) => {
    if (typeof value === 'number' && value >= min && value <= max) return value;
    throw mistake('invalid-options', name, `a number from ${min} to ${max}`, value);
  };

/** One of `choices`. */
export const oneOf =
  <const Choice>(choices: readonly Choice[]): Check<Choice> =>
  (name, value) =>
    checkChoice(name, value, choices);

/** `null`, or what `check` accepts. */
export const orNull =
  <T>(check: Check<T>): Check<T | null> =>
  (name, value) =>
    value === null ? null : check(name, value);

/** A frozen list of `min` to `max` items. */
export const listOf =
  <T>(check: Check<T>, min: number, max: number): Check<readonly T[]> =>
  (name, value) => {
    if (Array.isArray(value) && value.length >= min && value.length <= max) {
      return Object.freeze(Array.from(value, (item, i) => check(`${name}[${i}]`, item)));
    }
    const length = min === max ? min : `${min} to ${max}`;
    throw mistake('invalid-options', name, `a list of ${length}`, value);
  };

/** A frozen object with any of these fields and no other, in the order of `checks`. */
export const fieldsOf =
  <T>(checks: { readonly [Key in keyof T]-?: Check<T[Key]> }): Check<Partial<T>> =>
  (name, value) => {
    if (!isRecord(value)) throw mistake('invalid-options', name, 'an object', value);
    checkKeys(value, Object.keys(checks), (key) => `${name} has no field ${key}`);
    const fields = Object.entries<Check<unknown>>(checks)
      .filter(([key]) => value[key] !== undefined)
      .map(([key, check]) => [key, check(`${name}.${key}`, value[key])]);
    return Object.freeze(Object.fromEntries(fields) as Partial<T>);
  };

/**
 * The same where every field has one `check`, in the order of `keys`.
 *
 * @hidden Internal to Recreo's packages.
 */
export const tableOf = <T>(keys: readonly string[], check: Check<T>) =>
  fieldsOf(Object.fromEntries(keys.map((key) => [key, check]))) as Check<Record<string, T>>;

/** An object with all of these fields. Any other is left out. */
export const recordOf =
  <T>(checks: { readonly [Key in keyof T]: Check<T[Key]> }): Check<T> =>
  (name, value) => {
    if (!isRecord(value)) throw mistake('invalid-options', name, 'an object', value);
    const fields = Object.entries<Check<unknown>>(checks).map(([key, check]) => [
      key,
      check(`${name}.${key}`, value[key]),
    ]);
    return Object.fromEntries(fields) as T;
  };

/** Any string. */
export const checkString: Check<string> = (name, value) => {
  if (typeof value === 'string') return value;
  throw mistake('invalid-options', name, 'a string', value);
};

/** Any number but `NaN`. */
export const checkNumber: Check<number> = (name, value) => {
  if (typeof value === 'number' && !Number.isNaN(value)) return value;
  throw mistake('invalid-options', name, 'a number', value);
};

/** A whole number from 0 up. */
export const checkCount: Check<number> = (name, value) =>
  checkInteger(name, value, 0, Number.MAX_SAFE_INTEGER);

/**
 * Any value, as it is, for a field that must be there and is checked later.
 *
 * @hidden Internal to Recreo's packages.
 */
export const checkPresent: Check<unknown> = (name, value) => {
  if (value !== undefined) return value;
  throw new GameError('invalid-options', `${name} is missing.`);
};

/**
 * Any value or none, as it is, for an optional field that is checked later.
 *
 * @hidden Internal to Recreo's packages.
 */
export const unchecked: Check<unknown> = (_, value) => value;

/** A generator's state. */
export const checkRandomState: Check<RandomState> = (name, value) => {
  const words = listOf(integerIn(-0x80000000, 0x7fffffff), 4, 4)(name, value);
  if (words.some(Boolean)) return [...words] as unknown as RandomState;
  throw new GameError('invalid-options', `${name} is a generator, which is never all zeros.`);
};
