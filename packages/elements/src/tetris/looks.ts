import type { Piece } from '@recreo/tetris';
import { GLAZES, type ColorName, type Frame, type TileLook } from '../shared';

const TOKENS: Readonly<Partial<Record<string, ColorName>>> = {
  I: 'cyan',
  O: 'yellow',
  T: 'purple',
  S: 'green',
  Z: 'red',
  J: 'blue',
  L: 'orange',
} satisfies Record<Piece, ColorName>;

/** The tile for a cell of the board: a piece's colour and motif, or else plain grey. */
export function lookOf({ color }: Frame, cell: string): TileLook {
  const token = TOKENS[cell] ?? 'silver';
  return { fill: color(token), motif: GLAZES.find((glaze) => glaze.token === token)?.motif };
}
