// The same adders as assembly/kernel, 32 cells at a time, for where WebAssembly SIMD is missing.
import { lowBits } from '../bits';
import { cellAt, rowStart, wordsInRow, type Layout } from '../grid/layout';
import { CONWAY, type Rule } from '../rule';
import { BLOCK_WORDS, type Kernel } from './kernel';

/** The kernel in plain TypeScript. */
export function createScalarKernel(): Kernel {
  const block = new Int32Array(BLOCK_WORDS);
  // The block as a column of words, with a dead one on every side of each.
  const stride = 2;
  const at = (row: number) => (row + 1) * stride + 1;
  let [source, target] = [new Int32Array(at(33)), new Int32Array(at(33))];

  function stepBlock(birth: number, survival: number, generations: number): void {
    for (let k = 0; k < 8; k++) {
      for (let half = 0; half < 2; half++) {
        const west = block[4 * k + 2 * half]!;
        const east = block[4 * k + 2 * half + 1]!;
        source[at(16 * half + k)] = (west & 0xffff) | (east << 16);
        source[at(16 * half + k + 8)] = (west >>> 16) | (east & ~0xffff);
      }
    }
    for (let done = 1; done <= generations; done++) {
      sweepColumn(source, target, at(done), stride, 32 - 2 * done, birth, survival);
      [source, target] = [target, source];
    }
    for (let k = 0; k < 8; k++) {
      block[4 * k] = ((source[at(k + 8)]! >>> 8) & 0xffff) | ((source[at(k + 16)]! >>> 8) << 16);
    }
  }

  return { block, stepBlock, stepGrid };
}

function stepGrid(words: Int32Array, layout: Layout, rule: Rule, generations: number): Int32Array {
  const { width, height, stride } = layout;
  const first = rowStart(layout, 0);
  const last = first + wordsInRow(layout) - 1;
  const inside = lowBits(((width - 1) & 31) + 1);
  let [source, target] = [words.slice(), new Int32Array(words.length)];

  for (; generations > 0; generations--) {
    if (layout.wrap) joinEdges(source, layout);
    for (let top = first; top <= last; top++) {
      sweepColumn(source, target, top, stride, height, rule.birth, rule.survival);
    }
    for (let y = 0; y < height; y++) target[last + y * stride]! &= inside;
    [source, target] = [target, source];
  }
  return source;
}

/** Fills the margin with the cells of the opposite edges. */
function joinEdges(words: Int32Array, layout: Layout): void {
  const { width, height, stride } = layout;
  for (let y = 0; y < height; y++) {
    const start = rowStart(layout, y);
    const beyond = start + (width >> 5);
    words[start - 1] = cellAt(words, start, width - 1) << 31;
    words[beyond] = (words[beyond]! & ~(1 << width)) | (cellAt(words, start, 0) << width);
  }
  const copyRow = (from: number, to: number) => {
    const start = rowStart(layout, from) - 1;
    words.copyWithin(rowStart(layout, to) - 1, start, start + stride);
  };
  copyRow(height - 1, -1);
  copyRow(0, height);
}

/** Walks down a column of words, so that a row is summed once and serves three others. */
function sweepColumn(
  source: Int32Array,
  target: Int32Array,
  top: number,
  stride: number,
  rows: number,
  birth: number,
  survival: number,
): void {
  const isConway = birth === CONWAY.birth && survival === CONWAY.survival;
  // Two-bit sums, a bit in each word: of three cells in the row above, and in this row.
  let [above1, above2, row1, row2, alive] = [0, 0, 0, 0, 0];

  for (let y = -1, at = top - stride; y <= rows; y++, at += stride) {
    const below = source[at]!;
    const west = (below << 1) | (source[at - 1]! >>> 31);
    const east = (below >>> 1) | (source[at + 1]! << 31);
    const below1 = west ^ east ^ below;
    const below2 = majority(west, east, below);

    if (y > 0) {
      // The total of all nine cells.
      const ones = above1 ^ row1 ^ below1;
      const carry = majority(above1, row1, below1);
      const odd = above2 ^ row2 ^ below2;
      const most = majority(above2, row2, below2);
      const twos = odd ^ carry;
      const fours = most ^ (odd & carry);
      target[at - stride] = isConway
        ? (ones & twos & ~fours) | (alive & ~ones & ~twos & fours)
        : (~alive & totalIsIn(birth, ones, twos, fours, most & ~fours)) |
          (alive & totalIsIn(survival << 1, ones, twos, fours, most & ~fours));
    }
    above1 = row1;
    above2 = row2;
    row1 = below1;
    row2 = below2;
    alive = below;
  }
}

const majority = (a: number, b: number, c: number) => (a & b) | (c & (a ^ b));

/** The cells whose four-bit total is one of the bits set in `totals`. */
function totalIsIn(totals: number, ones: number, twos: number, fours: number, eights: number) {
  let found = 0;
  for (let total = 0; totals >> total !== 0; total++) {
    if (((totals >> total) & 1) === 0) continue;
    found |=
      (total & 1 ? ones : ~ones) &
      (total & 2 ? twos : ~twos) &
      (total & 4 ? fours : ~fours) &
      (total & 8 ? eights : ~eights);
  }
  return found;
}
