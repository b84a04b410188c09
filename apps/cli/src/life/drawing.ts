// Pictures for a terminal, and as PNG files.
import { stateColors, stateCount, type Picture, type State } from '@recreo/life/extended';
import { encode } from 'fast-png';
import { background, foreground, type Paint } from '../common/color';

type Color = [red: number, green: number, blue: number];

const DEAD: Color = [0, 0, 0];
const ALIVE: Color = [255, 255, 255];

/** A dying cell fades from the first of these to the second, so its age shows without colour too. */
const DYING: readonly [Color, Color] = [
  [255, 170, 40],
  [110, 30, 130],
];

/** The colour of a cell under a rule of so many states. */
function colorOf(state: number, states: number): Color {
  if (state < 2) return state === 0 ? DEAD : ALIVE;
  const age = (state - 2) / Math.max(1, states - 3);
  const [young, old] = DYING;
  return young.map((from, i) => Math.round(from + (old[i]! - from) * age)) as Color;
}

/** The colour of each state: the rule's own, if it has them. */
export function paletteOf(state: State): Color[] {
  const length = stateCount(state);
  return (
    stateColors(state)?.map((hex) => [...Buffer.from(hex.slice(1), 'hex')] as Color) ??
    Array.from({ length }, (_, cell) => colorOf(cell, length))
  );
}

/** The nearest in a terminal's cube of 6 × 6 × 6 colours, which begins at number 16. */
function terminalColorOf(color: Color): number {
  const level = (channel: number) => Math.max(0, Math.round((channel - 55) / 40));
  return 16 + color.reduce((number, channel) => 6 * number + level(channel), 0);
}

/** A character is two pixels, one over the other, which makes them about square. */
const HALF_BLOCKS = ' ▀▄█';

/** Without colour, a character with higher states and no state 1. */
const DYING_BLOCK = '░';

/** A picture as lines of text. State 1 takes the terminal's own colour, and the higher ones theirs. */
export function drawPicture(picture: Picture, palette: readonly Color[], paint?: Paint): string[] {
  const { width, height, pixels } = picture;
  function drawPair(top: number, bottom: number): string {
    const live = HALF_BLOCKS.charAt(Number(top === 1) + 2 * Number(bottom === 1));
    if (top < 2 && bottom < 2) return live;
    if (!paint) return live === ' ' ? DYING_BLOCK : live;
    const color = (state: number) => terminalColorOf(palette[state]!);
    if (live !== ' ') return paint(live, background(color(Math.max(top, bottom))));
    if (top === 0) return paint('▄', foreground(color(bottom)));
    return paint('▀', foreground(color(top)), ...(bottom ? [background(color(bottom))] : []));
  }
  return Array.from({ length: height / 2 }, (_, row) => {
    const top = 2 * row * width;
    const pairAt = (x: number) => drawPair(pixels[top + x]!, pixels[top + width + x]!);
    const pairs = Array.from({ length: width }, (_, x) => pairAt(x));
    return pairs.join('').trimEnd();
  });
}

/** Cells in their colours, with each of the picture's pixels drawn as a square of `zoom`. */
export function encodePng(picture: Picture, zoom: number, palette: Color[]): Uint8Array {
  const width = picture.width * zoom;
  const height = picture.height * zoom;
  const isPlain = String(palette) === String([DEAD, ALIVE]);
  const depth = isPlain ? 1 : 8;
  const rowBytes = Math.ceil((width * depth) / 8);
  const data = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    const source = Math.floor(y / zoom) * picture.width;
    for (let x = 0, bit = 0; x < width; x++, bit += depth) {
      const state = picture.pixels[source + Math.floor(x / zoom)]!;
      data[y * rowBytes + (bit >> 3)]! |= state << (8 - depth - (bit & 7));
    }
  }
  return encode({ width, height, data, depth, channels: 1, ...(!isPlain && { palette }) });
}
