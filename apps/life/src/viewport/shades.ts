// What the eye is helped with: a newborn cell is brighter, and a dead one fades over a few frames.
import type { Picture } from '@recreo/life';

/** The shades from 1 to this are a dead cell's trail, faintest first. */
export const TRAIL = 5;
export const SETTLED = TRAIL + 1;
export const NEWBORN = TRAIL + 2;

/** A picture at one generation. */
export interface Exposure {
  readonly picture: Picture;
  readonly generation: bigint;
}

export interface Shaded extends Exposure {
  /** One for each of the picture's pixels. */
  readonly shades: Uint8Array;
}

export function shade({ picture, generation }: Exposure, last: Shaded | undefined): Shaded {
  const { pixels, width, height } = picture;
  const shaded = { picture, generation, shades: pixels.map((alive) => alive * SETTLED) };
  if (!last || generation < last.generation || picture.scale + last.picture.scale > 2)
    return shaded;

  const hasAged = generation > last.generation;
  const [right, down] = [Number(picture.x - last.picture.x), Number(picture.y - last.picture.y)];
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

function nextShade(before: number, isAlive: boolean, hasAged: boolean): number {
  const wasAlive = before > TRAIL;
  if (!hasAged) return isAlive === wasAlive ? before : Number(isAlive) * SETTLED;
  if (isAlive) return wasAlive ? SETTLED : NEWBORN;
  return wasAlive ? TRAIL : Math.max(0, before - 1);
}
