// Checks of whole documents, with valibot. Build a schema inside the function that uses it: one at
// the top of a module would pull valibot into every app that imports the engine.
import * as v from 'valibot';
import { GameError, show, type ErrorCode } from '../errors';
import type { RandomState } from '../random';

/**
 * Returns `data` as `schema` reads it, or throws with the path to the first fault in this `noun`.
 *
 * @hidden Internal to Recreo's packages.
 */
export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  code: ErrorCode,
  noun: string,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true, message: describeIssue });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  throw new GameError(
    code,
    `The ${noun} is not valid${path ? ` at ${show(path)}` : ''}: ${issue.message}.`,
  );
}

/** Throws unless this release reads `version` of `what`: it reads 1 to `latest`. */
export function checkVersion(version: number, latest: number, what: string, line?: number): void {
  if (Number.isInteger(version) && version >= 1 && version <= latest) return;
  const message = `This is version ${version} of the ${what}; this release reads up to ${latest}.`;
  throw new GameError('unsupported', message, line);
}

/**
 * The schema of a whole number from `min` to `max`.
 *
 * @hidden Internal to Recreo's packages.
 */
export function integerSchema(min = 0, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/**
 * The schema of a generator's state.
 *
 * @deprecated Use `checkRandomState`.
 */
export function randomStateSchema(): v.GenericSchema<RandomState> {
  const word = integerSchema(-0x80000000, 0x7fffffff);
  return v.pipe(
    v.strictTuple([word, word, word, word]),
    v.check((words) => words.some(Boolean), 'a generator is never all zeros'),
  );
}

function describeIssue({ expected, input, type }: v.BaseIssue<unknown>): string {
  if (input === undefined) return 'it is missing';
  if (expected === 'never') return 'it does not belong here';
  return `expected ${expected ?? type.replaceAll('_', ' ')}, found ${show(input)}`;
}
