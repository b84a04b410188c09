// The shade of each pixel: a newborn cell is brighter, and a dead one fades over a few frames.
import type { Picture } from '@recreo/life';

/** The shades from 1 to this are a dead cell's trail, faintest first. */
export const TRAIL = 5;
export const SETTLED = TRAIL + 1;
export const NEWBORN = TRAIL + 2;

/** The shades from `DYING` are a Generations rule's later states, in so many steps from the youngest. */
export const DYING = NEWBORN + 1;
export const DYING_STEPS = 16;

/** A picture at one generation. */
export interface Snapshot {
  readonly picture: Picture;
  readonly generation: bigint;
  readonly states: number;
  /** Where the rule has colours of its own, each state is its own shade. */
  readonly colors: readonly string[] | undefined;
}

export interface Shaded extends Snapshot {
  /** One for each of the picture's pixels. */
  readonly shades: Uint8Array;
}

export function shade(snapshot: Snapshot, last: Shaded | undefined): Shaded {
  const { picture, generation, states } = snapshot;
  const { pixels, width, height } = picture;
  if (snapshot.colors) return { ...snapshot, shades: pixels };
  const shaded = { ...snapshot, shades: pixels.map((state) => shadeOf(state, states)) };
  // Dying states are trails already.
  if (states > 2) return shaded;
  if (!last || generation < last.generation || picture.scale + last.picture.scale > 2)
    return shaded;

  const hasAged = generation > last.generation;
  const right = Number(picture.x - last.picture.x);
  const down = Number(picture.y - last.picture.y);
  const columns = Math.min(width, last.picture.width - right);
  const rows = Math.min(height, last.picture.height - down);
  for (let y = Math.max(0, -down); y < rows; y++) {
    for (let x = Math.max(0, -right); x < columns; x++) {
      const before = last.shades[(y + down) * last.picture.width + x + right]!;
      shaded.shades[y * width + x] = nextShade(before, pixels[y * width + x] === 1, hasAged);
    }
  }
  return shaded;
}

function shadeOf(state: number, states: number): number {
  if (state < 2) return state * SETTLED;
  return DYING + Math.round(((state - 2) / Math.max(1, states - 3)) * (DYING_STEPS - 1));
}

function nextShade(before: number, isAlive: boolean, hasAged: boolean): number {
  const wasAlive = before > TRAIL;
  if (!hasAged) return isAlive === wasAlive ? before : Number(isAlive) * SETTLED;
  if (isAlive) return wasAlive ? SETTLED : NEWBORN;
  return wasAlive ? TRAIL : Math.max(0, before - 1);
}
