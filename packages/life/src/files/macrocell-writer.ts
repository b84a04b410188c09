import { offsetOn, type Contents } from '../pattern';
import { CONWAY, formatWorld } from '../rule';
import { TextBuilder } from '../text-builder';
import { translate } from '../tree/edit';
import { EMPTY, LEAF_LEVEL, QUARTERS, type Node, type Pool } from '../tree/pool';
import { listLayers, MIN_LEVEL } from '../tree/tree';
import { TILE_LEVEL, TILE_SIDE } from './macrocell-file';
import { formatNotes, HASH_PREFIXES } from './notes';

/** Writes a macrocell file. It always has a position, so a pattern with none is put in its place. */
export function writeMacrocell(contents: Contents): string {
  const { world, generation } = contents;
  const tree = translate(contents.tree, offsetOn(world?.surface, contents));
  const { pool } = tree;
  const text = new TextBuilder();
  text.add(`[M2] (@recreo/life)\n#R ${world ? formatWorld(world) : CONWAY.name}\n`);
  if (generation > 0n) text.add(`#G ${String(generation)}\n`);
  text.add(formatNotes(contents, HASH_PREFIXES));

  let squares = 0;
  function addSquare(line: string): number {
    text.add(`${line}\n`);
    return ++squares;
  }

  // Golly reads tiles of dots and stars only under rules that are not Generations rules.
  const hasTiles = !world?.rule.isGenerations;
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
