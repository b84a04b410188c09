// What the network is told about each colour. Every feature is a sum over the columns of something
// seen in a column and its two neighbours, so a move changes only a few terms.
import { columnAt, columns } from './board';
import {
  anyColor,
  beside,
  columnBytes,
  count,
  MAX_COLUMN_BYTES,
  MAX_SIDE,
  oneIf,
  removable,
  underLowest,
  upAndDown,
  upToHighest,
  VECTOR_BYTES,
  whereNone,
} from './lanes';
import { Move } from './moves';

export enum Feature {
  Tiles,
  /** Tiles with no neighbour of their colour. */
  Lone,
  /** Lone tiles that a fall of one row would not join to another either. */
  Remote,
  /** Lone tiles with nothing to remove under them, which cannot fall yet. */
  Pinned,
  /** Lone tiles that are the only one of their colour in their column. */
  Solitary,
  /** Solitary tiles whose colour is in neither of the next columns. */
  Stranded,
  VerticalPairs,
  HorizontalPairs,
  /** Stretches of horizontal pairs. Tiles less vertical pairs less these is about the blocks. */
  Contacts,
  /** Tiles that have their colour at a corner but not at a side. */
  Diagonals,
  /** Tiles with one tile between them and the next of their colour above. */
  Gaps,
  Columns,
  /** Stretches of columns that have the colour: one block needs there to be one. */
  Stretches,
  /** The heights of the highest and of the lowest tile in each column. */
  Highest,
  Lowest,
  /** Tiles that are higher than every tile of their colour in the next columns. */
  Overhanging,
  Count,
}

/** A tally has a vector for each feature, for each vector of a column. */
const MAX_TALLY_BYTES = Feature.Count * MAX_COLUMN_BYTES;

/** For each `x`, the tally of the loaded board's first `x` columns. */
const runningTallies = memory.data((MAX_SIDE + 1) * MAX_TALLY_BYTES, VECTOR_BYTES);
const moveTally = memory.data(MAX_TALLY_BYTES, VECTOR_BYTES);

function tallyBefore(x: i32): usize {
  return runningTallies + x * Feature.Count * columnBytes;
}

/** The tally of the loaded board. */
export function tallyBoard<Lane>(): usize {
  for (let x = 0; x < columns; x++)
    addColumn<Lane>(columnAt(x), tallyBefore(x), tallyBefore(x + 1));
  return tallyBefore(columns);
}

/** The tally of the board after `move`, once `tallyBoard` has been called. */
export function tallyAfter<Lane>(move: Move): usize {
  const before = tallyBefore(max(move.left - 1, 0));
  const through = tallyBefore(min(move.right + 2, columns));
  const whole = tallyBefore(columns);
  for (let at = 0; at < Feature.Count * columnBytes; at += VECTOR_BYTES) {
    const after = v128.sub<Lane>(v128.load(whole + at), v128.load(through + at));
    v128.store(moveTally + at, v128.add<Lane>(v128.load(before + at), after));
  }
  for (let i = -1; i <= move.patchColumns; i++) {
    addColumn<Lane>(move.patch + i * columnBytes, moveTally, moveTally);
  }
  return moveTally;
}

/** Where a tally has the first feature of `color`. The others follow, a vector apart. */
export function featuresOf<Lane>(tally: usize, color: i32): usize {
  const at = color * sizeof<Lane>();
  return tally + (at & -VECTOR_BYTES) * Feature.Count + (at & (VECTOR_BYTES - 1));
}

function addColumn<Lane>(column: usize, from: usize, to: usize): void {
  let free = v128.splat<Lane>(0);
  for (let at = 0; at < columnBytes; at += VECTOR_BYTES) {
    free = v128.or(free, removable<Lane>(column + at));
  }
  const pinned = underLowest<Lane>(anyColor<Lane>(free));
  for (let at = 0; at < columnBytes; at += VECTOR_BYTES) {
    addVector<Lane>(column + at, pinned, from + at * Feature.Count, to + at * Feature.Count);
  }
}

function addVector<Lane>(at: usize, pinned: v128, from: usize, to: usize): void {
  const tiles = v128.load(at);
  const right = v128.load(at + columnBytes);
  const sides = beside(at);
  const corners = upAndDown<Lane>(sides, 1);
  const above = v128.shr<Lane>(tiles, 1);
  const absent = whereNone<Lane>(tiles);
  const tileCount = count<Lane>(tiles);
  add<Lane>(from, to, Feature.Tiles, tileCount);

  const lone = v128.andnot(tiles, v128.or(sides, upAndDown<Lane>(tiles, 1)));
  const remote = v128.andnot(lone, v128.or(corners, upAndDown<Lane>(tiles, 2)));
  const solitary = v128.andnot(
    v128.eq<Lane>(tileCount, v128.splat<Lane>(1)),
    whereNone<Lane>(lone),
  );
  add<Lane>(from, to, Feature.Lone, count<Lane>(lone));
  add<Lane>(from, to, Feature.Remote, count<Lane>(remote));
  add<Lane>(from, to, Feature.Pinned, count<Lane>(v128.and(tiles, pinned)));
  add<Lane>(from, to, Feature.Solitary, oneIf<Lane>(solitary));
  add<Lane>(from, to, Feature.Stranded, oneIf<Lane>(v128.and(solitary, whereNone<Lane>(sides))));

  const pairs = v128.and(tiles, right);
  const gaps = v128.andnot(v128.and(tiles, v128.shr<Lane>(tiles, 2)), above);
  add<Lane>(from, to, Feature.VerticalPairs, count<Lane>(v128.and(tiles, above)));
  add<Lane>(from, to, Feature.HorizontalPairs, count<Lane>(pairs));
  add<Lane>(from, to, Feature.Contacts, count<Lane>(v128.andnot(pairs, v128.shr<Lane>(pairs, 1))));
  add<Lane>(from, to, Feature.Diagonals, count<Lane>(v128.andnot(v128.and(tiles, corners), sides)));
  add<Lane>(from, to, Feature.Gaps, count<Lane>(gaps));

  const overhanging = v128.andnot(tiles, upToHighest<Lane>(sides));
  add<Lane>(from, to, Feature.Columns, oneIf<Lane>(v128.not(absent)));
  add<Lane>(from, to, Feature.Stretches, oneIf<Lane>(v128.andnot(whereNone<Lane>(right), absent)));
  add<Lane>(from, to, Feature.Highest, count<Lane>(upToHighest<Lane>(tiles)));
  add<Lane>(from, to, Feature.Lowest, count<Lane>(v128.andnot(underLowest<Lane>(tiles), absent)));
  add<Lane>(from, to, Feature.Overhanging, count<Lane>(overhanging));
}

function add<Lane>(from: usize, to: usize, feature: Feature, amount: v128): void {
  const at = feature * VECTOR_BYTES;
  v128.store(to + at, v128.add<Lane>(v128.load(from + at), amount));
}
