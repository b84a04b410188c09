// HashLife's base case: the centre of a 32 × 32 block, up to eight generations on. Vector k holds
// rows k, k + 8, k + 16 and k + 24, so the rows above and below are simply the next vectors.
import { Cells, useRule } from './rule';

const VECTOR = 16;
const BLOCK = memory.data(8 * VECTOR, 64);

/** Where the block goes: word k of its four leaves, side by side, for each k. */
export function blockAddress(): usize {
  return BLOCK;
}

/** Runs the block, and leaves word k of its central leaf where that of its first leaf was. */
export function stepBlock(birth: i32, survival: i32, generations: i32): void {
  if (useRule(birth, survival)) Block.run(true, generations);
  else Block.run(false, generations);
}

class Block {
  @inline static run(conway: bool, generations: i32): void {
    let r0 = Block.read(0);
    let r1 = Block.read(1);
    let r2 = Block.read(2);
    let r3 = Block.read(3);
    let r4 = Block.read(4);
    let r5 = Block.read(5);
    let r6 = Block.read(6);
    let r7 = Block.read(7);
    do {
      // What the rotations carry round is wrong, but that spreads a cell a generation from the
      // edge, and never reaches the centre. The compiler shares the sums between these calls.
      const n0 = Block.next(conway, v128.shuffle<i32>(r7, r7, 3, 0, 1, 2), r0, r1);
      const n1 = Block.next(conway, r0, r1, r2);
      const n2 = Block.next(conway, r1, r2, r3);
      const n3 = Block.next(conway, r2, r3, r4);
      const n4 = Block.next(conway, r3, r4, r5);
      const n5 = Block.next(conway, r4, r5, r6);
      const n6 = Block.next(conway, r5, r6, r7);
      r7 = Block.next(conway, r6, r7, v128.shuffle<i32>(r0, r0, 1, 2, 3, 0));
      r0 = n0;
      r1 = n1;
      r2 = n2;
      r3 = n3;
      r4 = n4;
      r5 = n5;
      r6 = n6;
    } while (--generations > 0);
    Block.write(0, r0);
    Block.write(1, r1);
    Block.write(2, r2);
    Block.write(3, r3);
    Block.write(4, r4);
    Block.write(5, r5);
    Block.write(6, r6);
    Block.write(7, r7);
  }

  @inline private static read(k: i32): v128 {
    const words = v128.load(BLOCK + k * VECTOR);
    return v128.shuffle<i16>(words, words, 0, 2, 1, 3, 4, 6, 5, 7);
  }

  @inline private static write(k: i32, rows: v128): void {
    const north = (i32x4.extract_lane(rows, 1) >>> 8) & 0xffff;
    store<i32>(BLOCK + k * VECTOR, north | ((i32x4.extract_lane(rows, 2) >>> 8) << 16));
  }

  @inline private static next(conway: bool, above: v128, row: v128, below: v128): v128 {
    return Cells.next(
      conway,
      row,
      v128.xor(Block.beside1(above), above),
      Cells.carry(Block.beside1(above), Block.beside2(above), above),
      Block.beside1(row),
      Block.beside2(row),
      v128.xor(Block.beside1(below), below),
      Cells.carry(Block.beside1(below), Block.beside2(below), below),
    );
  }

  @inline private static beside1(row: v128): v128 {
    return v128.xor(i32x4.add(row, row), i32x4.shr_u(row, 1));
  }

  @inline private static beside2(row: v128): v128 {
    return v128.and(i32x4.add(row, row), i32x4.shr_u(row, 1));
  }
}
