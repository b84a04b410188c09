// HashLife's base case: the centre of a 32 × 32 block, up to eight generations on. Vector k holds
// rows k, k + 8, k + 16 and k + 24, so the rows above and below are simply the next vectors.
import { Cells, useRule } from './rule';

const VECTOR = 16;
const BLOCK = memory.data(9 * VECTOR, 64);
const END = BLOCK + 8 * VECTOR;

/** Where the block goes: word k of its four leaves, side by side, for each k. */
export function blockAddress(): usize {
  return BLOCK;
}

/** Runs the block, and leaves word k of its central leaf where that of its first leaf was. */
export function stepBlock(birth: i32, survival: i32, generations: i32): void {
  for (let at = BLOCK; at < END; at += VECTOR) {
    const words = v128.load(at);
    v128.store(at, v128.shuffle<i16>(words, words, 0, 2, 1, 3, 4, 6, 5, 7));
  }
  if (useRule(birth, survival)) while (generations--) Block.sweep(true);
  else while (generations--) Block.sweep(false);
  for (let at = BLOCK; at < END; at += VECTOR) {
    // The middle two bytes of the middle two lanes.
    store<i32>(at, load<u16>(at, 5) | (load<u16>(at, 9) << 16));
  }
}

class Block {
  /**
   * One generation, in place. The first and last vectors meet through a rotation of their lanes.
   * What that carries round is wrong, but errors spread a cell a generation from the edge, and so
   * never reach the centre.
   */
  @inline static sweep(conway: bool): void {
    const last = v128.load(END - VECTOR);
    const above = v128.shuffle<i32>(last, last, 3, 0, 1, 2);
    let alive = v128.load(BLOCK);
    v128.store(END, v128.shuffle<i32>(alive, alive, 1, 2, 3, 0));

    let above1 = v128.xor(Block.beside1(above), above);
    let above2 = Cells.carry(Block.beside1(above), Block.beside2(above), above);
    let beside1 = Block.beside1(alive);
    let beside2 = Block.beside2(alive);
    let row1 = v128.xor(beside1, alive);
    let row2 = Cells.carry(beside1, beside2, alive);

    let at = BLOCK;
    do {
      const below = v128.load(at, VECTOR);
      const pair1 = Block.beside1(below);
      const pair2 = Block.beside2(below);
      const below1 = v128.xor(pair1, below);
      const below2 = Cells.carry(pair1, pair2, below);
      v128.store(at, Cells.next(conway, alive, above1, above2, beside1, beside2, below1, below2));

      above1 = row1;
      above2 = row2;
      row1 = below1;
      row2 = below2;
      beside1 = pair1;
      beside2 = pair2;
      alive = below;
      at += VECTOR;
    } while (at < END);
  }

  @inline private static beside1(row: v128): v128 {
    return v128.xor(i32x4.add(row, row), i32x4.shr_u(row, 1));
  }

  @inline private static beside2(row: v128): v128 {
    return v128.and(i32x4.add(row, row), i32x4.shr_u(row, 1));
  }
}
