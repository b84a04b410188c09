// Gliders that have flown off would be over a third of a soup's work. So while nothing can reach one,
// even at the speed of light, it is taken off the tiles and only counted. It is put back before
// anything could tell, so every population and every cell is just what it would have been.
import { addMarkedHalves, isListFresh } from '../tiles/run';
import { cells, count, HALF_BYTES, HALF_SHIFT, isFull, PLANE_BYTES } from '../tiles/store';
import { findTile, leftOf, makeTile, rowOffset, topOf } from '../tiles/store';
import { mark } from '../tiles/wake';
import { findHeading } from './host';

const CELLS = 5;
const SIDE = 3;
const PERIOD = 4;

/** Cells this far apart may act on each other. */
const REACH = 2;

/** A glider stays away only while it is safe for this many periods: until the next count. */
const MIN_SAFETY = 3;

/** Each glider is checked against every tile, which a large pattern would not earn back. */
const MAX_TILES = 256;
const MAX_GLIDERS = 32;

@unmanaged
class Glider {
  /** The top left of its square, and its cells as `findHeading` takes them. */
  x!: i32;
  y!: i32;
  square!: i32;
  /** How far it moves in a period. */
  dx!: i32;
  dy!: i32;
  /** The periods for which nothing can come within reach of it. */
  safety!: i32;
}

const GLIDERS = memory.data(MAX_GLIDERS * offsetof<Glider>(), 4);

/** For each square, 1 more than its heading once that has been asked for. */
const HEADINGS = memory.data(512);

/** The numbers of the tiles that had any cell at the last count, and of those that had five. */
const OCCUPIED = memory.data(MAX_TILES);
const CANDIDATES = memory.data(MAX_TILES);

let away = 0;

function gliderAt(index: i32): Glider {
  return changetype<Glider>(GLIDERS + index * offsetof<Glider>());
}

export function forgetGliders(): void {
  away = 0;
}

export function hasGlidersAway(): bool {
  return away > 0;
}

/**
 * Readies the gliders for so many generations on the tiles: it moves those that are safe for that
 * long, and puts the others back. If the tiles need room for that, it moves none and gives false.
 */
export function flyOn(generations: i32): bool {
  const periods = generations / PERIOD;
  if (!putBackUnless(generations % PERIOD ? i32.MAX_VALUE : periods)) return false;
  for (let i = 0; i < away; i++) {
    const glider = gliderAt(i);
    glider.x += periods * glider.dx;
    glider.y += periods * glider.dy;
    glider.safety -= periods;
  }
  return true;
}

/** It gives false if the tiles need room first. */
export function putGlidersBack(): bool {
  return putBackUnless(i32.MAX_VALUE);
}

function putBackUnless(safety: i32): bool {
  const earlier = away;
  for (let i = away - 1; i >= 0; i--) {
    const glider = gliderAt(i);
    if (glider.safety >= safety) continue;
    markAround(glider);
    if (isFull) return false;
    for (let bits = glider.square; bits; bits &= bits - 1) {
      const x = glider.x + (ctz(bits) % SIDE);
      const y = glider.y + ctz(bits) / SIDE;
      const at = cells + findTile(x >> 5, y >> 5) + rowOffset(y);
      store<i32>(at, load<i32>(at) | (1 << x));
    }
    memory.copy(changetype<usize>(glider), changetype<usize>(gliderAt(--away)), offsetof<Glider>());
  }
  if (away < earlier) addMarkedHalves();
  return true;
}

/** Counts the live cells, and meanwhile looks for gliders to take away. */
export function population(): i32 {
  let total = CELLS * away;
  let occupied = 0;
  let candidates = 0;
  for (let tile = 1; tile < count; tile++) {
    const at = cells + tile * PLANE_BYTES;
    const own = countHalf(at) + countHalf(at + HALF_BYTES);
    total += own;
    // Branches here could not be predicted, so each list is written to, and grows only if it should.
    store<u8>(<u8>occupied, tile, OCCUPIED);
    store<u8>(<u8>candidates, tile, CANDIDATES);
    occupied += i32(own > 0);
    candidates += i32(own == CELLS);
  }
  if (count > MAX_TILES) return total;
  for (let i = 0; i < away; i++) {
    const glider = gliderAt(i);
    if (glider.safety < MIN_SAFETY) glider.safety = safetyOf(glider, occupied, 0);
  }
  if (isListFresh()) takeGliders(candidates, occupied);
  return total;
}

function countHalf(at: usize): i32 {
  let bits = popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8));
  bits += popcnt(load<u64>(at, 16)) + popcnt(load<u64>(at, 24));
  bits += popcnt(load<u64>(at, 32)) + popcnt(load<u64>(at, 40));
  return <i32>(bits + popcnt(load<u64>(at, 48)) + popcnt(load<u64>(at, 56)));
}

/** Takes each glider that has a tile to itself and is safe. */
function takeGliders(candidates: i32, occupied: i32): void {
  const earlier = away;
  for (let i = 0; i < candidates && away < MAX_GLIDERS; i++) {
    const tile = <i32>load<u8>(CANDIDATES + i);
    const glider = gliderAt(away);
    if (!readGlider(tile, glider)) continue;
    glider.safety = safetyOf(glider, occupied, tile);
    if (glider.safety < MIN_SAFETY) continue;
    memory.fill(cells + tile * PLANE_BYTES, 0, PLANE_BYTES);
    markAround(glider);
    away++;
  }
  if (away > earlier) addMarkedHalves();
}

/** Whether the five cells of a tile are a glider, which is then written to `glider`. */
function readGlider(tile: i32, glider: Glider): bool {
  const from = cells + tile * PLANE_BYTES;
  let top = 0;
  while (!load<i32>(from + rowOffset(top))) top++;
  if (top > 32 - SIDE) return false;
  const first = load<i32>(from + rowOffset(top));
  const second = load<i32>(from + rowOffset(top + 1));
  const third = load<i32>(from + rowOffset(top + 2));
  const left = ctz(first | second | third);
  const square =
    ((first >>> left) & 7) | (((second >>> left) & 7) << 3) | (((third >>> left) & 7) << 6);
  if (popcnt(square) != CELLS) return false;

  if (!load<u8>(HEADINGS + square)) store<u8>(HEADINGS + square, findHeading(square) + 1);
  const heading = <i32>load<u8>(HEADINGS + square) - 1;
  glider.x = leftOf(tile) + left;
  glider.y = topOf(tile) + top;
  glider.square = square;
  glider.dx = (heading % 3) - 1;
  glider.dy = heading / 3 - 1;
  return (glider.dx | glider.dy) != 0;
}

/** The periods for which no other glider, and nothing from any tile but its own, can reach a glider. */
function safetyOf(glider: Glider, occupied: i32, ownTile: i32): i32 {
  let distance = i32.MAX_VALUE;
  for (let i = 0; i < occupied; i++) {
    const tile = <i32>load<u8>(OCCUPIED + i);
    if (tile == ownTile) continue;
    distance = min(distance, distanceTo(glider, leftOf(tile), topOf(tile), 32));
  }
  for (let i = 0; i < away; i++) {
    const other = gliderAt(i);
    if (other != glider) distance = min(distance, distanceTo(glider, other.x, other.y, SIDE));
  }
  // In a period, light comes four cells nearer, and the glider at most one.
  return (distance - REACH - 1) / (PERIOD + 1);
}

/** From a glider's square to another, along the axis on which they are further apart. */
function distanceTo(glider: Glider, x: i32, y: i32, side: i32): i32 {
  const across = max(x - glider.x - (SIDE - 1), glider.x - x - (side - 1));
  const down = max(y - glider.y - (SIDE - 1), glider.y - y - (side - 1));
  return max(across, down);
}

/** Makes and marks the halves that a glider is in, from a period ago to a period ahead. */
function markAround(glider: Glider): void {
  for (let corner = 0; corner < 4; corner++) {
    const x = glider.x + (corner & 1 ? SIDE : -1);
    const y = glider.y + (corner & 2 ? SIDE : -1);
    mark((makeTile(x >> 5, y >> 5) + rowOffset(y)) >>> HALF_SHIFT);
  }
}
