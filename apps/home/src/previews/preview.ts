/** The size that previews draw in, whatever that of their card. */
export const SCENE = { width: 320, height: 180 };

export const TICKS_A_SECOND = 30;

/** A preview is dark in both themes, so its empty cells and its whites are fixed. */
export const SLATE = '#262644';
export const CHALK = '#f4efe4';

/** A game that plays itself on a card, and starts again when it ends. */
export interface Preview {
  /** Plays tick number `tick`, and returns whether the picture has changed. */
  advance(tick: number): boolean;
  paint(context: CanvasRenderingContext2D): void;
}

/** Calls `draw` with each character of `rows` and the corner of its cell. */
export function forEachCell(
  rows: readonly string[],
  side: number,
  draw: (symbol: string, x: number, y: number) => void,
): void {
  rows.forEach((cells, row) => {
    for (let column = 0; column < cells.length; column++)
      draw(cells.charAt(column), column * side, row * side);
  });
}
