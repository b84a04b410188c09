import type { Position } from '@recreo/core';
import {
  COLORS,
  getBlock,
  MIN_BLOCK_SIZE,
  points,
  type Block,
  type Board,
  type GameEvent,
} from '@recreo/samegame';
import {
  bindKeys,
  color,
  createGrid,
  drawTile,
  font,
  formatNumber,
  GLAZES,
  onPress,
  prefersReducedMotion,
  refresh,
  type GridFrame,
  type TileLook,
} from '@recreo/ui/legacy';
import { motionOf, placeOf, progress, type Motion } from './motion';
import { t } from './words';

export interface BoardView {
  readonly element: HTMLElement;
  /** What the lit block is worth, or why none is lit. */
  caption(): string;
  /** Draws the board anew, moving it as `events` say. */
  show(events: readonly GameEvent[]): void;
  /** Lights the block at `position`. */
  point(position: Position): void;
  focus(): void;
}

/** Draws `board()`, and calls `remove` with the cell that the player chooses. */
export function createBoardView(
  board: () => Board,
  remove: (position: Position) => void,
): BoardView {
  let lit: Block = [];
  let motion: Motion | undefined;
  let touched = false;

  const grid = createGrid({
    label: () => t().board,
    size: () => ({ rows: board().length, columns: board()[0]!.length }),
    cell: { min: 14, max: 84 },
    paint,
    describe({ row, column }) {
      const glaze = t().glazes[COLORS.indexOf(board()[row]!.charAt(column))];
      return glaze === undefined ? t().empty : `${glaze}. ${caption()}`;
    },
    onCursor() {
      touched = false;
      light();
    },
  });

  function light(): void {
    const { cursor } = grid;
    const onBoard = cursor && board()[cursor.row]?.[cursor.column] !== undefined;
    lit = onBoard ? getBlock(board(), cursor) : [];
    grid.invalidate();
  }

  function caption(): string {
    if (lit.length < MIN_BLOCK_SIZE) return lit.length === 0 ? t().pointAtBlock : t().loneTile;
    const worth = t().block(lit.length, points(lit, board()));
    return touched ? `${worth} · ${t().tapAgain}` : worth;
  }

  function paint(frame: GridFrame): void {
    const now = performance.now();
    if (motion && progress(motion, 'points', now) === 1) motion = undefined;
    if (motion) {
      paintVanishing(frame, motion, now);
      grid.invalidate();
    }
    paintTiles(frame, board(), lit, (cell) => (motion ? placeOf(motion, cell, now) : cell));
    if (motion) paintPoints(frame, motion, now);
  }

  // A finger cannot hover, so its first tap lights the block and its second removes it.
  onPress(grid.board, {
    primary(event) {
      const cell = grid.cellAt(event);
      if (!cell) return;
      touched = event.pointerType !== 'mouse';
      const chosen =
        !touched || lit.some(({ row, column }) => row === cell.row && column === cell.column);
      grid.cursor = touched && chosen ? undefined : cell;
      if (chosen) remove(cell);
      light();
      refresh();
    },
  });
  const removeAtCursor = () => {
    if (grid.cursor) remove(grid.cursor);
  };
  bindKeys({ Enter: removeAtCursor, Space: removeAtCursor }, { target: grid.board });

  return {
    element: grid.element,
    caption,
    show(events) {
      motion = prefersReducedMotion() ? undefined : motionOf(events, performance.now());
      light();
    },
    point(position) {
      grid.cursor = position;
      grid.scrollTo(position);
      light();
    },
    focus: () => grid.board.focus({ preventScroll: true }),
  };
}

function lookOf(letter: string, lit = false): TileLook | undefined {
  const glaze = GLAZES[COLORS.indexOf(letter)];
  return glaze && { fill: color(glaze.token), motif: glaze.motif, lit };
}

function paintTiles(
  { context, cell, rows, columns }: GridFrame,
  board: Board,
  block: Block,
  place: (cell: Position) => Position,
): void {
  const width = board[0]!.length;
  const lit = new Set(
    block.length < MIN_BLOCK_SIZE ? [] : block.map(({ row, column }) => row * width + column),
  );
  for (let row = rows[0]; row < rows[1]; row++) {
    for (let column = columns[0]; column < columns[1]; column++) {
      const look = lookOf(board[row]!.charAt(column), lit.has(row * width + column));
      if (!look) continue;
      const at = place({ row, column });
      if (look.lit) {
        // Ink in the joints binds the lit tiles into one shape, which shows without colour too.
        context.fillStyle = color('ink');
        context.beginPath();
        context.roundRect(
          at.column * cell - 0.5,
          at.row * cell - 0.5,
          cell + 1,
          cell + 1,
          cell / 5,
        );
        context.fill();
      }
      drawTile(context, look, at.column * cell, at.row * cell, cell);
    }
  }
}

function paintVanishing({ context, cell }: GridFrame, motion: Motion, now: number): void {
  const side = cell * (1 - progress(motion, 'vanish', now));
  const look = lookOf(motion.removed.color, true);
  if (side === 0 || !look) return;
  const inset = (cell - side) / 2;
  for (const { row, column } of motion.removed.tiles) {
    drawTile(context, look, column * cell + inset, row * cell + inset, side);
  }
}

function paintPoints({ context, cell, columns }: GridFrame, motion: Motion, now: number): void {
  const { points, tiles } = motion.removed;
  if (points === 0) return;
  const rise = progress(motion, 'points', now);
  const text = `+${formatNumber(points)}`;
  context.font = font(28, 800);
  const margin = context.measureText(text).width / 2 + 6;
  const x = Math.max(margin, Math.min(columns[1] * cell - margin, (tiles[0]!.column + 0.5) * cell));
  const y = Math.max(52, (tiles[0]!.row + 0.5) * cell) - 24 * rise;
  context.globalAlpha = Math.min(1, 3 * (1 - rise));
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = 7;
  context.strokeStyle = color('on-glaze');
  context.fillStyle = '#fff';
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
  context.globalAlpha = 1;
}
