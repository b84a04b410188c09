import type { Picture } from '@recreo/life';
import { background, foreground, type Paint } from '../common/color';
import { terminalColorOf } from './colors';

/** A character is two pixels, one over the other, which makes them about square. */
const HALF_BLOCKS = ' ▀▄█';

/** Without colour, a character with dying cells and no live one. */
const DYING = '░';

/** A picture as lines of text. Live cells take the terminal's own colour, and dying ones theirs. */
export function drawPicture(
  { width, height, pixels }: Picture,
  states: number,
  paint?: Paint,
): string[] {
  function drawPair(top: number, bottom: number): string {
    const live = HALF_BLOCKS.charAt(Number(top === 1) + 2 * Number(bottom === 1));
    if (top < 2 && bottom < 2) return live;
    if (!paint) return live === ' ' ? DYING : live;
    const color = (state: number) => terminalColorOf(state, states);
    if (live !== ' ') return paint(live, background(color(Math.max(top, bottom))));
    if (top === 0) return paint('▄', foreground(color(bottom)));
    return paint('▀', foreground(color(top)), ...(bottom ? [background(color(bottom))] : []));
  }
  const drawRow = (y: number) =>
    Array.from({ length: width }, (_, x) =>
      drawPair(pixels[y * width + x]!, pixels[(y + 1) * width + x]!),
    );
  return Array.from({ length: height / 2 }, (_, row) =>
    drawRow(2 * row)
      .join('')
      .trimEnd(),
  );
}
