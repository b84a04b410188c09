import { LAST_MOMENT } from '@recreo/ui';
import * as v from 'valibot';

export const MAX_NAME_LENGTH = 80;

const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const id = v.pipe(v.string(), v.regex(/^[a-z\d]+$/));

export const designSchema = v.object({
  /** The size of a bounded grid, or of the plot that is marked out on the endless plane. */
  width: whole(1),
  height: whole(1),
  /** An RLE or macrocell file, whose rule also gives the edges. */
  pattern: v.string(),
});

export const seedSchema = v.object({
  id,
  name: v.pipe(v.string(), v.nonEmpty()),
  /** In milliseconds since 1970. */
  created: whole(0, LAST_MOMENT),
  /** When it last changed or ran. It rises with each write, and so tells which copy is newer. */
  revised: whole(0),
  runs: whole(0),
  ...designSchema.entries,
});

const tombstoneSchema = v.object({ id, deleted: v.literal(true) });

export const entrySchema = v.union([seedSchema, tombstoneSchema]);

/** A universe with its first cells. */
export type Design = Readonly<v.InferOutput<typeof designSchema>>;

/** A design that has been saved under a name. */
export type SavedSeed = Readonly<v.InferOutput<typeof seedSchema>>;

/** A seed, or the mark that a deleted one leaves so that no stray copy brings it back. */
export type Entry = Readonly<v.InferOutput<typeof entrySchema>>;

export const isSeed = (entry: Entry): entry is SavedSeed => !('deleted' in entry);

/** Whether `copy` is there and is at least as recent as `entry`. Nothing is newer than a deletion. */
export function isUpToDate(copy: Entry | undefined, entry: Entry): boolean {
  return copy !== undefined && (!isSeed(copy) || (isSeed(entry) && copy.revised >= entry.revised));
}

/** The most recent copy of each entry, by its id. */
export function latestCopies(entries: Iterable<Entry>): Map<string, Entry> {
  const latest = new Map<string, Entry>();
  for (const entry of entries)
    if (!isUpToDate(latest.get(entry.id), entry)) latest.set(entry.id, entry);
  return latest;
}

/** A name in the one spelling that it is kept in, so that two which look alike are equal. */
export function tidyName(typed: string): string {
  const wellFormed = typed.replace(/\p{Surrogate}/gu, '\uFFFD');
  return wellFormed.normalize().replace(/\s+/g, ' ').trim();
}
