// What a search of soups has found, as one JSON document whose size does not grow with the search.
import { isDeepStrictEqual } from 'node:util';
import { GameError } from '@recreo/core';
import { checkShape, checkVersion, integerSchema } from '@recreo/core/authoring';
import { isRecord, parseJson } from '@recreo/core/authoring';
import type { CensusBudget, Finds } from '@recreo/life/census';
import type { Range } from '@recreo/simulate';
import { sizeOf } from '@recreo/simulate/internal';
import * as v from 'valibot';
import { FORMAT } from './format';

/** All that decides what a search finds. Its shards must agree on it. */
export interface Settings {
  /** In its canonical form. */
  readonly rule: string;
  readonly seed: string;
  readonly soups: number;
  /** As far as it was given. */
  readonly budget: CensusBudget;
}

export interface Results extends Range {
  readonly settings: Settings;
  /** How many soups from `first` on are counted: all up to `last`, unless it was interrupted. */
  readonly searched: number;
  readonly objects: Finds;
}

const VERSION = 1;

const count = integerSchema();
const code = v.pipe(
  v.string(),
  v.regex(/^([xy][a-z]\d\w+|unnamed|unsettled)$/, 'expected an apgcode'),
);

const RESULTS = v.object({
  settings: v.strictObject({
    rule: v.string(),
    seed: v.string(),
    soups: integerSchema(1),
    budget: v.strictObject({
      maxGenerations: v.exactOptional(count),
      maxPopulation: v.exactOptional(count),
    }),
  }),
  first: integerSchema(1),
  last: count,
  searched: count,
  objects: v.record(code, v.object({ count: integerSchema(1), seeds: v.array(v.string()) })),
});

export function formatResults({ settings, first, last, searched, objects }: Results): string {
  const data = { format: FORMAT, version: VERSION, settings, first, last, searched, objects };
  return `${JSON.stringify(data)}\n`;
}

export function parseResults(bytes: Uint8Array): Results {
  const data = parseJson(bytes);
  if (!isRecord(data) || data.format !== FORMAT || typeof data.version !== 'number')
    throw new GameError('invalid-file', 'This is not the --output of recreo life census.');
  checkVersion(data.version, VERSION, 'census format');
  const results = checkShape(RESULTS, data, 'invalid-file', 'census');
  const { settings, first, last, searched } = results;
  if (last <= settings.soups && searched <= sizeOf(results)) return results;
  const message = `A search of ${settings.soups} cannot have done ${searched} of soups ${first} to ${last}.`;
  throw new GameError('invalid-file', message);
}

/** The first key whose values differ. */
export function findDifference<T extends object>(a: T, b: T): string | undefined {
  const keys = Object.keys({ ...a, ...b }) as (keyof T & string)[];
  return keys.find((key) => !isDeepStrictEqual(a[key], b[key]));
}
