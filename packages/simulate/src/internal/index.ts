// What the command shares with this package. It is bundled from this source, and is not published.
export { Workers } from '../batches';
export { findOpponent } from '../description';
export { endsRun } from '../errors';
export { aboutFile, checkNotInput } from '../files';
export { byRange, checkCoverage, rangeOf, sizeOf } from '../shards';
export { blame } from '../thrown';
export { importGame } from '../user-modules';
