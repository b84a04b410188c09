// Golly's macrocell format: a quadtree, a square to a line. Its leaves are 8 × 8, so four of them
// make one of ours, and nothing is ever expanded into cells.
import { GameError } from '@recreo/core';
import { show, type Line } from '@recreo/core/authoring';
import { offsetOn, type Contents } from '../pattern';
import { CONWAY, formatRule, formatWorld, parseWorld } from '../rule';
import { TextBuilder } from '../text-builder';
import { translate } from '../tree/edit';
import { checkNodeCount, EMPTY, LEAF_LEVEL, Pool, QUARTERS, type Node } from '../tree/pool';
import { checkLevel, emptyTree, listLayers, MIN_LEVEL, trim, type Tree } from '../tree/tree';
import { checkCount } from '../whole';
import { formatNotes, HASH_PREFIXES, Notes, trimLines } from './notes';

const TILE_LEVEL = 3;
const TILE_SIDE = 8;

/** Reads a macrocell file. */
export function readMacrocell(lines: Iterable<Line>): Contents {
  const notes = new Notes();
  const squares = new Squares();
  for (const line of trimLines(lines)) {
    const { text, number } = line;
    if (/^\[M2\]/i.test(text)) continue;
    if (/^#R(?![a-z]{2})/i.test(text)) {
      notes.world = parseWorld(text.slice(2).trim(), number);
    } else if (/^#G(?![a-z])/i.test(text)) {
      const digits = text.slice(2).trim().replaceAll(',', '');
      notes.generation = checkCount('The generation', digits, 'invalid-file', number);
    } else if (text.startsWith('#')) {
      notes.addHashLine(line);
    } else {
      squares.read(line);
    }
  }
  return notes.with(squares.toTree());
}

/** The squares of a file, numbered from 1. An 8 × 8 tile is kept in the corner of a leaf. */
class Squares {
  private readonly pool = new Pool();
  private readonly nodes: Node[] = [EMPTY];
  private readonly levels = [0];

  read(line: Line): void {
    if (/^[.*$]/.test(line.text)) this.add(this.readTile(line), TILE_LEVEL);
    else this.readBranch(line);
    checkNodeCount(this.nodes.length, line.number);
  }

  toTree(): Tree {
    const { pool } = this;
    const [root, level] = [this.nodes.at(-1)!, this.levels.at(-1)!];
    if (root === EMPTY) return emptyTree(pool);
    if (level >= MIN_LEVEL) return trim({ pool, root, level });
    const southEast = { pool, root: pool.join(EMPTY, EMPTY, EMPTY, root), level: MIN_LEVEL };
    const back = -BigInt(1 << (level - 1));
    return translate(southEast, { x: back, y: back });
  }

  private add(node: Node, level: number): void {
    this.nodes.push(node);
    this.levels.push(level);
  }

  private readTile({ text, number }: Line): Node {
    if (!/^(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?$/.test(text)) {
      const message = `Expected up to 8 rows of up to 8 dots and stars, not ${show(text)}.`;
      throw new GameError('invalid-file', message, number);
    }
    const rows = text.split('$');
    return this.pool.leafOf((y) => toBits(rows[y] ?? ''));
  }

  private readBranch({ text, number }: Line): void {
    const fault = (message: string) => new GameError('invalid-file', message, number);
    if (!/^\d+(?:\s+\d+){4}$/.test(text)) {
      throw fault(`Expected a level and the numbers of four squares, not ${show(text)}.`);
    }
    const [level, ...parts] = text.split(/\s+/).map(Number) as [number, ...number[]];
    if (level <= TILE_LEVEL) {
      const message = `A square of level ${level} belongs to a rule with more than two states.`;
      throw new GameError('unsupported', message, number);
    }
    checkLevel(level, number);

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
      return this.nodes[part]!;
    });
    const { pool } = this;
    const row = (y: number) => {
      const west = y < TILE_SIDE ? 0 : 2;
      const half = (which: number) => pool.row(quarters[which]!, y % TILE_SIDE);
      return half(west) | (half(west + 1) << TILE_SIDE);
    };
    this.add(level === LEAF_LEVEL ? pool.leafOf(row) : pool.branchOf((q) => quarters[q]!), level);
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
  const text = new TextBuilder();
  text.add(`[M2] (Recreo)\n#R ${world ? formatWorld(world) : formatRule(CONWAY)}\n`);
  if (generation > 0n) text.add(`#G ${String(generation)}\n`);
  text.add(formatNotes(contents, HASH_PREFIXES));

  let squares = 0;
  const addSquare = (line: string) => {
    text.add(`${line}\n`);
    return ++squares;
  };
  const tiles = new Map([['', 0]]);
  const addTile = (line: string) => {
    if (!tiles.has(line)) tiles.set(line, addSquare(line));
    return tiles.get(line);
  };

  const numbers = new Map<Node, number>([[EMPTY, 0]]);
  listLayers(tree).forEach((layer, i) => {
    for (const node of layer.keys()) {
      const parts = QUARTERS.map((which) =>
        i === 0
          ? addTile(formatTile(tree.pool, node, which))
          : numbers.get(tree.pool.quarter(node, which)),
      );
      numbers.set(node, addSquare(`${LEAF_LEVEL + i} ${parts.join(' ')}`));
    }
  });
  return text.toString();
}

/** A quarter of a leaf, without the dead cells that end a row or the dead rows that end it. */
function formatTile(pool: Pool, leaf: Node, which: number): string {
  const [left, top] = [(which & 1) * TILE_SIDE, (which >> 1) * TILE_SIDE];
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
