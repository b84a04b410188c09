// Golly's macrocell format: a quadtree, a square to a line, which is never expanded into cells. Under
// two states its smallest squares are tiles of 8 × 8 dots and stars. Under more they are 2 × 2 states.
import { show, type Line } from '@recreo/core/authoring';
import { planesFor } from '../bits';
import { offsetOn, type Contents } from '../pattern';
import { formatWorld } from '../rule';
import { cutShort, invalidFile, TextBuilder, trimLines, type Outline } from '../text';
import { translate } from '../tree/edit';
import { checkNodeCount, EMPTY, LEAF_LEVEL, Pool, QUARTERS, type Node } from '../tree/pool';
import { checkLevel, emptyTree, listLayers, MIN_LEVEL, trim, type Tree } from '../tree/tree';
import { formatNotes, HASH_PREFIXES, stateReader, type Notes } from './notes';
import { readGeneration } from './rle-header';

const TILE_LEVEL = 3;
const TILE_SIDE = 8;

/** Version 0.1.0 signed its files so, and wrote no squares for an empty pattern. */
const FIRST_SIGNATURE = '[M2] (Recreo)';

/** Reads a macrocell file. */
export function readMacrocell({ head, body }: Outline, notes: Notes): Contents {
  let squares: Squares | undefined;
  let signature = '';
  let lastLine = 0;
  let hasFrames = false;
  for (const line of head) notes.add(line);

  for (const line of trimLines(body)) {
    const { text, number } = line;
    lastLine = number;
    // Each frame of one of Golly's timelines is a root of its own.
    hasFrames ||= text.startsWith('#FRAME');
    if (/^\[M2\]/i.test(text)) signature = text;
    else if (/^#R(?![a-z]{2})/i.test(text)) notes.setRule(text.slice(2), number);
    else if (/^#G(?![a-z])/i.test(text))
      notes.generation = readGeneration(text.slice(2).trim(), number);
    else if (text.startsWith('#')) notes.add(line);
    else (squares ??= new Squares(notes)).read(line);
  }

  if (!squares && signature === FIRST_SIGNATURE) return notes.toContents(emptyTree(new Pool()));
  if (!squares) throw cutShort('There are no squares after the header', lastLine);
  const unreferenced = hasFrames ? undefined : squares.findUnreferenced();
  if (unreferenced) throw cutShort(`Nothing refers to square ${unreferenced}`, lastLine);
  if (squares.rootLevel < smallestRoot(signature, squares.hasTiles))
    throw cutShort('The last square is too small to be the root', lastLine);
  return notes.toContents(squares.toTree());
}

/** A file cut after its first squares has none unreferenced, but ends below any root that its writer makes. */
function smallestRoot(signature: string, hasTiles: boolean): number {
  if (/recreo/i.test(signature)) return MIN_LEVEL;
  return hasTiles && /golly/i.test(signature) ? LEAF_LEVEL : 0;
}

/** The squares of a file, numbered from 1. One smaller than a leaf is kept in a leaf's top left corner. */
class Squares {
  hasTiles = false;
  private readonly pool: Pool;
  private readonly toState: ReturnType<typeof stateReader>;
  private readonly nodes: Node[] = [EMPTY];
  private readonly levels = [0];
  private readonly isReferenced = [true];

  constructor(notes: Notes) {
    this.pool = new Pool(planesFor(notes.world?.rule.states ?? 2));
    this.toState = stateReader(notes);
  }

  read(line: Line): void {
    const [node, level] = /^[.*$]/.test(line.text)
      ? [this.readTile(line), TILE_LEVEL]
      : this.readBranch(line);
    this.levels.push(level);
    this.isReferenced.push(false);
    checkNodeCount(this.nodes.push(node), line.number);
  }

  /** The number of a square, other than the root, that no other holds. */
  findUnreferenced(): number | undefined {
    const first = this.isReferenced.indexOf(false);
    return first < this.nodes.length - 1 ? first : undefined;
  }

  get rootLevel(): number {
    return this.levels.at(-1)!;
  }

  toTree(): Tree {
    const { pool } = this;
    const root = this.nodes.at(-1)!;
    const level = this.levels.at(-1)!;
    if (root === EMPTY) return emptyTree(pool);
    if (level >= MIN_LEVEL) return trim({ pool, root, level });
    const southEast = { pool, root: pool.join(EMPTY, EMPTY, EMPTY, root), level: MIN_LEVEL };
    const back = -BigInt(1 << (level - 1));
    return translate(southEast, { x: back, y: back });
  }

  private readTile({ text, number }: Line): Node {
    if (!/^(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?$/.test(text)) {
      const message = `Expected up to 8 rows of up to 8 dots and stars, not ${show(text)}.`;
      throw invalidFile(message, number);
    }
    this.hasTiles = true;
    const rows = text.split('$');
    return this.pool.leafOf((y, plane) => (plane === 0 ? toBits(rows[y] ?? '') : 0));
  }

  private readBranch({ text, number }: Line): [Node, number] {
    const fault = (message: string) => invalidFile(message, number);
    if (!/^[1-9]\d*(?:\s+\d+){4}$/.test(text)) {
      throw fault(`Expected a level and the numbers of four squares, not ${show(text)}.`);
    }
    const [level, ...parts] = text.split(/\s+/).map(Number) as [number, ...number[]];
    checkLevel(level, number);
    const { pool } = this;
    if (level === 1) {
      const states = parts.map((part) => this.toState(part, number));
      return [this.gather(level, (which, _, plane) => (states[which]! >> plane) & 1), level];
    }

    const quarters = parts.map((part) => {
      const found = this.levels[part];
      if (found === undefined) {
        throw fault(
          `Square ${this.nodes.length} refers to square ${part}, which does not come before it.`,
        );
      }
      if (part !== 0 && found !== level - 1) {
        throw fault(`A square of level ${level} cannot hold square ${part}, of level ${found}.`);
      }
      this.isReferenced[part] = true;
      return this.nodes[part]!;
    });
    if (level > LEAF_LEVEL) return [pool.branchOf((which) => quarters[which]!), level];
    const leaf = this.gather(level, (which, y, plane) => pool.planeRow(quarters[which]!, y, plane));
    return [leaf, level];
  }

  /** The leaf that holds a square of `level`, from the rows of its quarters. */
  private gather(level: number, rowOf: (which: number, y: number, plane: number) => number): Node {
    const half = 1 << (level - 1);
    return this.pool.leafOf((y, plane) => {
      if (y >= 2 * half) return 0;
      const west = y < half ? 0 : 2;
      return rowOf(west, y % half, plane) | (rowOf(west + 1, y % half, plane) << half);
    });
  }
}

function toBits(row: string): number {
  let bits = 0;
  for (let x = 0; x < row.length; x++) if (row[x] === '*') bits |= 1 << x;
  return bits;
}

/** Writes a macrocell file. It always has a position, so a pattern with none is put in its place. */
export function writeMacrocell(contents: Contents): string {
  const { world, generation } = contents;
  const tree = translate(contents.tree, offsetOn(world?.surface, contents));
  const { pool } = tree;
  const text = new TextBuilder();
  text.add(`[M2] (@recreo/life)\n#R ${formatWorld(world)}\n`);
  if (generation > 0n) text.add(`#G ${String(generation)}\n`);
  text.add(formatNotes(contents, HASH_PREFIXES));

  let squares = 0;
  function addSquare(line: string): number {
    text.add(`${line}\n`);
    return ++squares;
  }

  const hasTiles = !world?.rule.hasStateSquares;
  const smallSquares = new Map<string, number>();
  /** The number of the part of a leaf at (x, y), or at level 0 the state of that cell. */
  function addPart(leaf: Node, level: number, x: number, y: number): number {
    if (level === 0) return pool.stateAt(leaf, x, y);
    const isTile = level === TILE_LEVEL && hasTiles;
    const line = isTile
      ? formatTile(pool, leaf, x, y)
      : formatBranch(level, addQuarters(leaf, level, x, y));
    if (line === '' || line.endsWith(' 0 0 0 0')) return 0;
    if (!smallSquares.has(line)) smallSquares.set(line, addSquare(line));
    return smallSquares.get(line)!;
  }

  function addQuarters(leaf: Node, level: number, x: number, y: number): number[] {
    const half = 1 << (level - 1);
    return QUARTERS.map((q) => addPart(leaf, level - 1, x + (q & 1) * half, y + (q >> 1) * half));
  }

  const numbers = new Map<Node, number>([[EMPTY, 0]]);
  listLayers(tree).forEach((layer, i) => {
    for (const node of layer.keys()) {
      const parts =
        i === 0
          ? addQuarters(node, LEAF_LEVEL, 0, 0)
          : QUARTERS.map((q) => numbers.get(pool.quarter(node, q))!);
      numbers.set(node, addSquare(formatBranch(LEAF_LEVEL + i, parts)));
    }
  });
  // A header alone would look like a file cut short.
  if (squares === 0) addSquare(formatBranch(MIN_LEVEL, [0, 0, 0, 0]));
  return text.toString();
}

const formatBranch = (level: number, parts: readonly number[]) => `${level} ${parts.join(' ')}`;

/** A quarter of a leaf, without the dead cells that end a row or the dead rows that end it. */
function formatTile(pool: Pool, leaf: Node, left: number, top: number): string {
  const rows = Array.from({ length: TILE_SIDE }, (_, y) => {
    let row = '';
    for (let bits = (pool.row(leaf, top + y) >> left) & 0xff; bits !== 0; bits >>= 1) {
      row += bits & 1 ? '*' : '.';
    }
    return row;
  });
  while (rows.at(-1) === '') rows.pop();
  return rows.map((row) => `${row}$`).join('');
}
