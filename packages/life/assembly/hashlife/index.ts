// Gosper's HashLife. The result of a square is its centre, half as wide, some generations on; it
// depends on nothing outside the square, so it is worked out once and kept in the square's record.
import { beginLeap, exponent, isFull, isInterrupted, mayGoOn, spend } from './leap';
import { centerOfLeaves, runLeaves } from './leaves';
import { Branch, join, probe, RECORDS } from './table';

export { allowanceLeft, wasInterrupted } from './leap';
export { draftAddress, internLeaf, join, recordCount, recordsAddress } from './table';
export { grow, reindex, start } from './table';

/** The level of a branch of leaves. */
const BLOCK_LEVEL = 5;

// What a branch's record holds after its quarters.
const FULL_RESULT = RECORDS + 16;
const SHORT_RESULT = RECORDS + 20;
const SHORT_EXPONENT = RECORDS + 24;

/** Set in a stored result, to tell an empty one from none. Nodes are multiples of eight. */
const KNOWN = 1;

// Exported so that it is compiled before `Result.of` is inlined anywhere.
export function computeResult(node: i32, level: i32): i32 {
  if (!mayGoOn()) return 0;
  const result =
    level == BLOCK_LEVEL ? runLeaves(node, 1 << min(exponent, 3)) : runBranches(node, level);
  if (isInterrupted) return 0;
  const address = Branch.address(node);
  if (isFull(level)) {
    store<i32>(address, result + KNOWN, FULL_RESULT);
  } else {
    store<i32>(address, result, SHORT_RESULT);
    store<i32>(address, exponent + KNOWN, SHORT_EXPONENT);
  }
  spend(1);
  return result;
}

/** The result of a square after 2^`leapExponent` generations, unless it takes too many new ones. */
export function advance(node: i32, level: i32, leapExponent: i32, newResults: i32): i32 {
  beginLeap(leapExponent, newResults);
  return Result.of(node, level);
}

// This is a static method because TypeScript's tools accept `@inline` nowhere else.
class Result {
  @inline static of(node: i32, level: i32): i32 {
    const address = Branch.address(node);
    if (isFull(level)) {
      const stored = load<i32>(address, FULL_RESULT);
      if (stored) return stored - KNOWN;
    } else if (load<i32>(address, SHORT_EXPONENT) == exponent + KNOWN) {
      return load<i32>(address, SHORT_RESULT);
    }
    return node ? computeResult(node, level) : 0;
  }
}

/**
 * Nine overlapping squares of half the size give nine results, which tile all but the rim. Those
 * make four overlapping squares: a full leap runs them too, and a short one just takes their
 * centres. The lookups of each stage are started together, so that their cache misses overlap.
 */
function runBranches(node: i32, level: i32): i32 {
  const address = Branch.address(node);
  const nw = load<i32>(address, RECORDS);
  const ne = load<i32>(address, RECORDS + 4);
  const sw = load<i32>(address, RECORDS + 8);
  const se = load<i32>(address, RECORDS + 12);
  const inNorth = between(Branch.quarters(nw), Branch.quarters(ne));
  const inSouth = between(Branch.quarters(sw), Branch.quarters(se));
  const inWest = v128.shuffle<i32>(Branch.quarters(nw), Branch.quarters(sw), 2, 3, 4, 5);
  const inEast = v128.shuffle<i32>(Branch.quarters(ne), Branch.quarters(se), 2, 3, 4, 5);
  const inMiddle = v128.shuffle<i32>(inNorth, inSouth, 2, 3, 4, 5);

  const northHash = Branch.hash(inNorth);
  const westHash = Branch.hash(inWest);
  const middleHash = Branch.hash(inMiddle);
  const eastHash = Branch.hash(inEast);
  const southHash = Branch.hash(inSouth);
  let north = Branch.guess(northHash);
  let west = Branch.guess(westHash);
  let middle = Branch.guess(middleHash);
  let east = Branch.guess(eastHash);
  let south = Branch.guess(southHash);
  const isNorth = Branch.has(north, inNorth);
  const isWest = Branch.has(west, inWest);
  const isMiddle = Branch.has(middle, inMiddle);
  const isEast = Branch.has(east, inEast);
  const isSouth = Branch.has(south, inSouth);
  if (!isNorth) north = probe(inNorth, northHash);
  if (!isWest) west = probe(inWest, westHash);
  if (!isMiddle) middle = probe(inMiddle, middleHash);
  if (!isEast) east = probe(inEast, eastHash);
  if (!isSouth) south = probe(inSouth, southHash);

  const below = level - 1;
  const r00 = Result.of(nw, below);
  const r01 = Result.of(north, below);
  const r02 = Result.of(ne, below);
  const r10 = Result.of(west, below);
  const r11 = Result.of(middle, below);
  const r12 = Result.of(east, below);
  const r20 = Result.of(sw, below);
  const r21 = Result.of(south, below);
  const r22 = Result.of(se, below);
  if (isInterrupted) return 0;
  if (!isFull(level)) {
    return join(
      centerOf(r00, r01, r10, r11),
      centerOf(r01, r02, r11, r12),
      centerOf(r10, r11, r20, r21),
      centerOf(r11, r12, r21, r22),
    );
  }

  const inNw = i32x4(r00, r01, r10, r11);
  const inNe = i32x4(r01, r02, r11, r12);
  const inSw = i32x4(r10, r11, r20, r21);
  const inSe = i32x4(r11, r12, r21, r22);
  const nwHash = Branch.hash(inNw);
  const neHash = Branch.hash(inNe);
  const swHash = Branch.hash(inSw);
  const seHash = Branch.hash(inSe);
  let laterNw = Branch.guess(nwHash);
  let laterNe = Branch.guess(neHash);
  let laterSw = Branch.guess(swHash);
  let laterSe = Branch.guess(seHash);
  const isNw = Branch.has(laterNw, inNw);
  const isNe = Branch.has(laterNe, inNe);
  const isSw = Branch.has(laterSw, inSw);
  const isSe = Branch.has(laterSe, inSe);
  if (!isNw) laterNw = probe(inNw, nwHash);
  if (!isNe) laterNe = probe(inNe, neHash);
  if (!isSw) laterSw = probe(inSw, swHash);
  if (!isSe) laterSe = probe(inSe, seHash);

  const result = i32x4(
    Result.of(laterNw, below),
    Result.of(laterNe, below),
    Result.of(laterSw, below),
    Result.of(laterSe, below),
  );
  return isInterrupted ? 0 : Branch.find(result);
}

/** The quarters of the square halfway between two that lie side by side. */
function between(west: v128, east: v128): v128 {
  return v128.shuffle<i32>(west, east, 1, 4, 3, 6);
}

/** The square in the middle of four, of the same size as each. */
function centerOf(nw: i32, ne: i32, sw: i32, se: i32): i32 {
  if ((nw | ne | sw | se) < 0) return centerOfLeaves(nw, ne, sw, se);
  return join(
    load<i32>(Branch.address(nw), RECORDS + 12),
    load<i32>(Branch.address(ne), RECORDS + 8),
    load<i32>(Branch.address(sw), RECORDS + 4),
    load<i32>(Branch.address(se), RECORDS),
  );
}
