import { GameError } from '@recreo/core';
import { loadKernel } from '../kernel';
import type { Rule } from '../rule';
import { findBounds as findTreeBounds } from '../tree/measure';
import { EMPTY } from '../tree/pool';
import type { Tree } from '../tree/tree';
import type { Box, Picture, Point } from '../geometry';
import type { Progress, Universe } from '../universe';
import { addTree, gridToTree } from './convert';
import { clearMargin, rowStart, type Layout } from './layout';
import { countCells, drawGrid, findBounds } from './measure';

/** The words to update between two reports: some tens of milliseconds. */
const WORDS_A_PIECE = 33_554_432;

/** A bounded grid, with dead edges or joined ones. */
export class Grid implements Universe {
  constructor(
    readonly rule: Rule,
    readonly surface: Layout,
    private readonly words: Int32Array = new Int32Array(surface.length),
  ) {}

  population(): bigint {
    return BigInt(countCells(this.words));
  }

  bounds(): Box {
    return findBounds(this.words, this.surface);
  }

  toTree(): Tree {
    return gridToTree(this.words, this.surface);
  }

  anchor(): Point<bigint> {
    return { x: BigInt(this.surface.left), y: BigInt(this.surface.top) };
  }

  draw(picture: Picture): void {
    drawGrid(this.words, this.surface, picture);
  }

  withCells(cells: readonly Point<bigint>[], alive: boolean): Grid {
    const words = this.words.slice();
    for (const cell of cells) {
      this.checkInside(cell, 'The cell is at');
      const column = Number(cell.x) - this.surface.left;
      const at = rowStart(this.surface, Number(cell.y) - this.surface.top) + (column >> 5);
      words[at] = alive ? words[at]! | (1 << column) : words[at]! & ~(1 << column);
    }
    return this.withWords(words);
  }

  withTree(tree: Tree, offset: Point<bigint>): Grid {
    if (tree.root === EMPTY) return this;
    const box = findTreeBounds(tree);
    const [x, y] = [box.x + offset.x, box.y + offset.y];
    this.checkInside({ x, y }, 'The pattern reaches');
    this.checkInside({ x: x + box.width - 1n, y: y + box.height - 1n }, 'The pattern reaches');

    const words = this.words.slice();
    const corner = this.anchor();
    addTree(words, this.surface, tree, { x: corner.x - offset.x, y: corner.y - offset.y });
    return this.withWords(words);
  }

  /** Every grid repeats itself in the end. Brent's method notices, and skips the whole cycles. */
  *evolve(count: bigint): Generator<Progress, void> {
    const { rule, surface } = this;
    // A power of two is a multiple of the commonest periods.
    const piece = BigInt(WORDS_A_PIECE >> (31 - Math.clz32(surface.length)));
    let { words } = this;
    let mark = { words, elapsed: 0n };

    for (let elapsed = 0n; elapsed < count;) {
      const generations = count - elapsed < piece ? count - elapsed : piece;
      words = loadKernel().stepGrid(words, surface, rule, Number(generations));
      if (surface.wrap) clearMargin(words, surface);
      elapsed += generations;

      if (elapsed < count && haveSameWords(words, mark.words)) {
        elapsed = count - ((count - elapsed) % (elapsed - mark.elapsed));
      }
      if (elapsed >= 2n * mark.elapsed) mark = { words, elapsed };
      yield { universe: new Grid(rule, surface, words), elapsed };
    }
  }

  private withWords(words: Int32Array): Grid {
    return haveSameWords(words, this.words) ? this : new Grid(this.rule, this.surface, words);
  }

  private checkInside({ x, y }: Point<bigint>, subject: string): void {
    const { left, top, width, height } = this.surface;
    if (x >= left && x < left + width && y >= top && y < top + height) return;
    const range = `(${left}, ${top}) to (${left + width - 1}, ${top + height - 1})`;
    const message = `${subject} (${String(x)}, ${String(y)}), outside the ${width} × ${height} grid, which runs from ${range}.`;
    throw new GameError('out-of-bounds', message);
  }
}

function haveSameWords(a: Int32Array, b: Int32Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
