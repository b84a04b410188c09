/** The megabytes that the plane may work in, unless an option says otherwise. */
export const DEFAULT_MEMORY = 1024;

/** More megabytes than this would hold more records than a table can number. */
const USABLE_MEMORY = 2800;

/** A record takes 32 bytes, and its share of the index 8 to 16 more. */
const RECORDS_A_MEGABYTE = 21_845;

/**
 * A plane of a tile takes 128 bytes in each of two generations and two checkpoints, and its links.
 */
const TILES_A_MEGABYTE = 1700;

/** The records that a pool may hold. */
export const recordsIn = (megabytes: number): number =>
  Math.min(megabytes, USABLE_MEMORY) * RECORDS_A_MEGABYTE;

/**
 * The tiles that may be run. Twice as many are given addresses, of which there are only so many.
 */
export const tilesIn = (megabytes: number, planes: number): number =>
  (Math.min(megabytes, DEFAULT_MEMORY) * TILES_A_MEGABYTE) / planes;
