// An environment's frames: the game's own picture, or else one of its observation.
import { checkOptions, checkShape, checkSize } from '@recreo/core/authoring';
import { PALETTE } from '../picture/palette';
import { rasterize } from '../picture/raster';
import { PICTURE, type Picture, type Shape } from '../picture/shapes';
import { lengthOf, type Part } from './encoding';
import type { Setup } from './options';
import type { FrameSize } from './types';

const MAX_SIDE = 4096;

/** A larger picture is scaled down to this, unless a size is asked for. */
const MAX_USUAL_SIDE = 1024;

export function createRenderer({ game: { draw }, encoding: { parts }, start }: Setup) {
  const first = draw ? draw(start) : drawObservation(parts, []);
  checkPicture({ ...first, shapes: [] });
  // A check takes longer than a frame, so only the first has one.
  let isChecked = !draw;
  return {
    frame: usualSize(first),
    render: (view: unknown, observation: ArrayLike<number>, size: unknown): Uint8Array => {
      const { width, height } = checkOptions(size, ['width', 'height']);
      const picture = draw ? draw(view) : drawObservation(parts, observation);
      if (!isChecked) checkPicture(picture);
      isChecked = true;
      return rasterize(
        picture,
        checkSize('width', width, MAX_SIDE),
        checkSize('height', height, MAX_SIDE),
      );
    },
  };
}

const checkPicture = (given: Picture) => checkShape(PICTURE, given, 'invalid-options', 'picture');

/** Its sides are even, which video encoders demand. */
function usualSize({ width, height }: Picture): FrameSize {
  const scale = Math.min(1, MAX_USUAL_SIDE / Math.max(width, height));
  const even = (side: number) => 2 * Math.max(1, Math.round((side * scale) / 2));
  return { width: even(width), height: even(height) };
}

const CELL = 40;
const MARGIN = 16;
const TITLE = 22;

/** Each part as a grid under its name, with a cell for each number that is the brighter the higher. */
function drawObservation(parts: readonly Part[], values: ArrayLike<number>): Picture {
  const shapes: Shape[] = [];
  let start = 0;
  let top = MARGIN;
  let width = 0;
  for (const part of parts) {
    const length = lengthOf([part]);
    const columns = part.shape.at(-1)!;
    shapes.push({
      type: 'text',
      x: MARGIN,
      y: top + 6,
      size: 10,
      text: part.name,
      color: PALETTE.soft,
    });
    top += TITLE;
    for (let i = 0; i < Math.min(length, values.length); i++) {
      const x = MARGIN + (i % columns) * CELL;
      const y = top + Math.floor(i / columns) * CELL;
      shapes.push({ type: 'group', x, y, shapes: drawNumber(values[start + i]!, part) });
    }
    start += length;
    top += (length / columns) * CELL + MARGIN;
    width = Math.max(width, columns * CELL, part.name.length * 10);
  }
  return { width: width + 2 * MARGIN, height: top, shapes };
}

function drawNumber(value: number, { low, high }: Part): Shape[] {
  const share = high > low ? (value - low) / (high - low) : 0;
  const opacity = Math.round(255 * share)
    .toString(16)
    .padStart(2, '0');
  const cell = { type: 'rect', x: 1, y: 1, width: CELL - 2, height: CELL - 2, radius: 6 } as const;
  const text = String(Number(value.toFixed(2)));
  const size = Math.min(14, (CELL - 6) / text.length);
  const color = share > 0.5 ? PALETTE.dark : PALETTE.ink;
  return [
    { ...cell, color: PALETTE.surface },
    { ...cell, color: PALETTE.yellow + opacity },
    {
      type: 'text',
      x: CELL / 2,
      y: CELL / 2,
      size,
      text: value ? text : '',
      align: 'center',
      color,
    },
  ];
}
