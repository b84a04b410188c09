import { sha256 } from '@noble/hashes/sha2';
import type { Seed } from '@recreo/core';
import { checkSeed } from '@recreo/core/authoring';
import { tilesToTree } from '../tiles/convert';
import { TILE_SIDE, wordOfRow, type Tiles } from '../tiles/tiles';
import { pack } from '../tree/pack';
import { Pool } from '../tree/pool';
import type { Pattern } from '../types';

const SIDE = 16;

/** A soup starts in the middle of a tile, where it wakes the fewest others. */
const MARGIN = (TILE_SIDE - SIDE) / 2;

/** Catagolue's 16 × 16 soup of this seed. It names no rule. */
export function soup(seed: Seed): Pattern {
  const tree = tilesToTree(soupTile(seed), { x: -MARGIN, y: -MARGIN }, new Pool(1));
  return { cells: pack(tree), frame: { width: SIDE, height: SIDE } };
}

/** Each row is two bytes of the seed's SHA-256, with the highest bit on the left. */
export function soupTile(seed: Seed): Tiles {
  const bytes = sha256(String(checkSeed(seed)));
  const words = new Int32Array(TILE_SIDE);
  for (let y = 0; y < SIDE; y++) {
    const row = (bytes[2 * y]! << 8) | bytes[2 * y + 1]!;
    for (let x = 0; x < SIDE; x++) {
      words[wordOfRow(MARGIN + y)]! |= ((row >> (SIDE - 1 - x)) & 1) << (MARGIN + x);
    }
  }
  return { planes: 1, places: new Int32Array(2), words };
}
