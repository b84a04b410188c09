// Which orders of pieces can play a tiling. With a hold, a player always chooses between the piece
// that was passed over and the next one. So an order is a list whose first piece starts in the hold,
// and it is one longer than the clear.
import { MAX_PIECES, type Field } from './field';
import { NO_PIECE, type Tiling } from './tiling';

/** The order that some pieces make, each an index in the rules' `letters`. */
export function toOrder(
  { rules, pieces: count }: Field,
  pieces: readonly number[],
): readonly number[] {
  if (!rules.hold) return [NO_PIECE, ...pieces.slice(0, count)];
  return pieces.length === count + 1 ? pieces : [...pieces, NO_PIECE].slice(0, count + 1);
}

/** The tiles of a tiling by their indexes, in a sequence that one order allows, if there is any. */
export function findSequence(tiling: Tiling, order: readonly number[]): number[] | undefined {
  // The placed tiles tell which piece is held, so a set that has failed once always will.
  const failed = new Set<number>();

  function from(placed: number, held: number, index: number): number[] | undefined {
    if (placed === tiling.all) return [];
    const piece = order[index]!;
    const ofHeld = tiling.ofPiece[held]!;
    for (let tiles = tiling.choicesAfter(placed, piece, held); tiles !== 0; tiles &= tiles - 1) {
      const tile = tiles & -tiles;
      if (failed.has(placed | tile)) continue;
      const rest = from(placed | tile, tile & ofHeld ? piece : held, index + 1);
      if (rest) return [31 - Math.clz32(tile), ...rest];
      failed.add(placed | tile);
    }
    return undefined;
  }

  return from(0, order[0]!, 1);
}

const ROOT = 0;
const NONE = 0;

/** A position is a set of placed tiles, with the held piece above its `MAX_PIECES` bits. */
const PLACED = 0xffff;

/** Many orders, which share their beginnings, so that one walk tries a tiling with all of them. */
export class OrderTree {
  /** How many orders it has. */
  size = 0;

  // By node.
  private readonly pieces = [NO_PIECE];
  private readonly firstChild = [NONE];
  private readonly nextSibling = [NONE];

  /** The positions at each node on the way down, one list after another. */
  private readonly positions: number[] = [];

  /** Adds an order that it does not have. */
  add(order: readonly number[]): void {
    let node = ROOT;
    for (let i = 0; i < order.length; i++) {
      const piece = order[i]!;
      let child = this.childOf(node, piece);
      if (child === NONE) {
        child = this.pieces.push(piece) - 1;
        this.firstChild.push(NONE);
        this.nextSibling.push(this.firstChild[node]!);
        this.firstChild[node] = child;
      }
      node = child;
    }
    this.size++;
  }

  has(order: readonly number[]): boolean {
    let node = ROOT;
    return order.every((piece) => (node = this.childOf(node, piece)) !== NONE);
  }

  /** Takes out the orders that can play `tiling`. */
  removeSolved(tiling: Tiling): void {
    this.walk(tiling, ROOT, 0, 0);
  }

  private childOf(node: number, piece: number): number {
    let child = this.firstChild[node]!;
    while (child !== NONE && this.pieces[child] !== piece) child = this.nextSibling[child]!;
    return child;
  }

  /** Goes on from `parent`, whose positions are those from `from` up to `to`. */
  private walk(tiling: Tiling, parent: number, from: number, to: number): void {
    const { pieces, firstChild, nextSibling, positions } = this;
    let previous = NONE;
    for (let node = firstChild[parent]!; node !== NONE; node = nextSibling[node]!) {
      const piece = pieces[node]!;
      let end = to;
      if (parent === ROOT) positions[end++] = piece << MAX_PIECES;
      for (let i = from; i < to; i++) {
        const placed = positions[i]! & PLACED;
        const held = positions[i]! >> MAX_PIECES;
        const ofHeld = tiling.ofPiece[held]!;
        for (
          let tiles = tiling.choicesAfter(placed, piece, held);
          tiles !== 0;
          tiles &= tiles - 1
        ) {
          const tile = tiles & -tiles;
          const position = placed | tile | ((tile & ofHeld ? piece : held) << MAX_PIECES);
          let known = to;
          while (known < end && positions[known] !== position) known++;
          if (known === end) positions[end++] = position;
        }
      }
      const isReached = end > to;
      if (isReached && firstChild[node] === NONE) this.size--;
      else if (isReached) this.walk(tiling, node, to, end);

      const isSolved = isReached && firstChild[node] === NONE;
      if (!isSolved) previous = node;
      else if (previous === NONE) firstChild[parent] = nextSibling[node]!;
      else nextSibling[previous] = nextSibling[node]!;
    }
  }
}

/**
 * A combination of pieces is one number, in which the count of each is a digit. Given the `most`
 * that there can be of each, this says what each adds to it, and how many combinations there are.
 */
export function numberCombinations(most: readonly number[]) {
  const weights: number[] = [];
  let combinations = 1;
  for (const count of most) {
    weights.push(combinations);
    combinations *= count + 1;
  }
  return { weights, combinations };
}
