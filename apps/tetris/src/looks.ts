import type { Piece } from '@recreo/tetris';
import { color, GLAZES, type TileLook } from '@recreo/ui/legacy';

const TOKENS: Readonly<Partial<Record<string, string>>> = {
  I: 'cyan',
  O: 'yellow',
  T: 'purple',
  S: 'green',
  Z: 'red',
  J: 'blue',
  L: 'orange',
} satisfies Record<Piece, string>;

/** The tile for a cell of the board: a piece's colour and motif, or else plain grey. */
export function lookOf(cell: string): TileLook {
  const token = TOKENS[cell] ?? 'silver';
  return { fill: color(token), motif: GLAZES.find((glaze) => glaze.token === token)?.motif };
}
