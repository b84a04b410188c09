// The rule, applied to 128 cells at once. Each vector holds one bit of 128 separate numbers, so
// that a handful of logical operations make 128 adders.

const CONWAY_BIRTH = 1 << 3;
const CONWAY_SURVIVAL = (1 << 2) | (1 << 3);

/** For each count of neighbours: whether a dead cell is born, and whether a live one fares otherwise. */
const FATES = memory.data(9 * 32, 16);

let loadedBirth = 0;
let loadedSurvival = 0;

/** Makes this the rule that `Cells.next` follows, and says whether it is B3/S23. */
export function useRule(birth: i32, survival: i32): bool {
  if (birth == CONWAY_BIRTH && survival == CONWAY_SURVIVAL) return true;
  if (birth == loadedBirth && survival == loadedSurvival) return false;
  for (let count = 0; count <= 8; count++) {
    const fate = FATES + count * 32;
    v128.store(fate, i32x4.splat(-((birth >> count) & 1)));
    v128.store(fate, i32x4.splat(-(((birth ^ survival) >> count) & 1)), 16);
  }
  loadedBirth = birth;
  loadedSurvival = survival;
  return false;
}

// These are static methods because TypeScript's tools accept `@inline` nowhere else.
export class Cells {
  /** The carry of a full adder, given the sum bit and the carry of its first two inputs. */
  @inline static carry(ones: v128, twos: v128, third: v128): v128 {
    return v128.or(twos, v128.and(ones, third));
  }

  /**
   * The next generation of `alive`. Its neighbours come as three two-bit sums: the three cells
   * above, the two beside and the three below. Pass a constant for `conway`, and the test is free.
   */
  @inline static next(
    conway: bool,
    alive: v128,
    above1: v128,
    above2: v128,
    beside1: v128,
    beside2: v128,
    below1: v128,
    below2: v128,
  ): v128 {
    const outer1 = v128.xor(above1, below1);
    const ones = v128.xor(outer1, beside1);
    const carry = Cells.carry(outer1, v128.and(above1, below1), beside1);

    // Four bits of weight two remain, in an outer and an inner pair.
    const outerOdd = v128.xor(above2, below2);
    const outerBoth = v128.and(above2, below2);
    const innerOdd = v128.xor(beside2, carry);
    const innerBoth = v128.and(beside2, carry);
    const twos = v128.xor(outerOdd, innerOdd);
    const anyBoth = v128.or(outerBoth, innerBoth);
    if (conway) return v128.and(v128.andnot(twos, anyBoth), v128.or(ones, alive));

    const fours = v128.or(anyBoth, v128.and(outerOdd, innerOdd));
    const eight = v128.and(outerBoth, innerBoth);
    const few = v128.bitselect(Cells.either(2, ones, alive), Cells.either(0, ones, alive), twos);
    const many = v128.bitselect(Cells.either(6, ones, alive), Cells.either(4, ones, alive), twos);
    return v128.bitselect(Cells.fate(8, alive), v128.bitselect(many, few, fours), eight);
  }

  /** The fate of cells with `count` neighbours, or one more where `odd` is set. */
  @inline private static either(count: i32, odd: v128, alive: v128): v128 {
    return v128.bitselect(Cells.fate(count + 1, alive), Cells.fate(count, alive), odd);
  }

  @inline private static fate(count: i32, alive: v128): v128 {
    const fate = FATES + count * 32;
    return v128.xor(v128.load(fate), v128.and(alive, v128.load(fate, 16)));
  }
}
