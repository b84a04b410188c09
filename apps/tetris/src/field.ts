// The playing field: its grid, the stack, the ghost and the piece in play.
import {
  COLUMNS,
  ROWS,
  view,
  type Board,
  type GameEvent,
  type State,
  type View,
} from '@recreo/tetris';
import {
  color,
  createSurface,
  drawTile,
  h,
  prefersReducedMotion,
  type Frame,
} from '@recreo/ui/legacy';
import { drawBurst, drawShine, drawStreak, drawWords, type Sheet } from './effects';
import { lookOf } from './looks';
import { LONGEST_STAGE, motionOf, progress, type Motion, type Stage } from './motion';
import { t } from './words';

/** The canvas reaches this many rows over the rim, to show all of a piece that spawns there. */
const HEADROOM = 1;

export interface Field {
  readonly element: HTMLElement;
  /** Follows a change of the state, animating the events that led to it. */
  show(events: readonly GameEvent[]): void;
}

export function createField(state: () => State): Field {
  /** The last lock, and the last that scored: its words outlast the next piece of a fast player. */
  let lock: Motion | undefined;
  let scored: Motion | undefined;
  let drawn = state();

  const surface = createSurface(paint);
  const describe = () => t().field(state().board.length, state().active?.piece);
  const props = { class: 'well playfield', role: 'img', 'aria-label': describe, tabindex: -1 };

  function paint({ context, width, density }: Frame): void {
    const sheet = { context, cell: width / COLUMNS };
    const now = performance.now();
    const still = prefersReducedMotion();
    const stage = (name: Stage, motion = lock) => (motion ? progress(motion, name, now) : 1);
    const moving = (name: Stage) => (still ? 1 : stage(name));
    const layer = (motion: Motion | undefined, time: number, draw: typeof drawShine) => {
      if (!motion || time === 1) return;
      context.save();
      draw(sheet, motion, time);
      context.restore();
    };

    const seen = view((drawn = state()));
    context.translate(0, HEADROOM * sheet.cell);
    drawGrid(sheet, density);
    layer(lock, moving('streak'), drawStreak);
    if (lock?.cleared && moving('collapse') < 1) {
      drawCollapse(sheet, lock.cleared.board, lock.cleared.rows, moving('collapse'));
    } else {
      drawStack(sheet, seen.board, seen.active ? 0 : moving('fade'));
      drawGhost(sheet, seen);
    }
    layer(scored, still ? 1 : stage('burst', scored), drawBurst);
    layer(lock, moving('shine'), drawShine);
    layer(scored, stage('words', scored), (...layers) => drawWords(...layers, still));
    drawActive(sheet, seen);
    if (lock && now - lock.startedAt < LONGEST_STAGE) surface.invalidate();
  }

  return {
    element: h('div', props, surface.element),
    show(events) {
      const { board } = state();
      const motion = motionOf(events, performance.now());
      if (motion) lock = motion;
      if (motion && motion.words.length > 0) scored = motion;
      // A new game, or a jump in a replay.
      if (events.length === 0 && board !== drawn.board) lock = scored = undefined;
      if (board !== drawn.board || poseOf(state()) !== poseOf(drawn)) surface.invalidate();
    },
  };
}

/** What shows of the active piece. Most ticks change none of it, and need no drawing. */
function poseOf({ active }: State): string {
  return active
    ? [active.piece, active.rotation, active.row, active.column, active.rested > 0].join()
    : '';
}

function drawGrid({ context, cell }: Sheet, density: number): void {
  const snap = (pixels: number) => Math.round(pixels * density) / density;
  const hair = snap(1);
  context.save();
  context.globalAlpha = 0.13;
  context.fillStyle = color('ink');
  context.beginPath();
  for (let column = 1; column < COLUMNS; column++) {
    context.rect(snap(column * cell - hair / 2), 0, hair, ROWS * cell);
  }
  for (let row = 1; row < ROWS; row++)
    context.rect(0, snap(row * cell - hair / 2), COLUMNS * cell, hair);
  context.fill();
  context.restore();
}

function drawRow({ context, cell }: Sheet, letters: string, row: number): void {
  for (let column = 0; column < COLUMNS; column++) {
    const letter = letters.charAt(column);
    if (letter !== '.') drawTile(context, lookOf(letter), column * cell, row * cell, cell);
  }
}

/** When the game is lost the colour drains from the stack: `faded` is the share, from the floor up. */
function drawStack(sheet: Sheet, board: Board, faded: number): void {
  board.forEach((letters, index) => {
    const height = board.length - index;
    const grey = height <= faded * board.length;
    drawRow(sheet, grey ? letters.replace(/[^.]/g, '#') : letters, ROWS - height);
  });
}

/** The stack without its full rows, each other row falling by as many as went from under it. */
function drawCollapse(sheet: Sheet, board: Board, full: readonly number[], time: number): void {
  board.forEach((letters, index) => {
    const row = ROWS - board.length + index;
    const fall = full.filter((gone) => gone > row).length;
    if (!full.includes(row)) drawRow(sheet, letters, row + fall * time * time);
  });
}

function drawGhost({ context, cell }: Sheet, { active, ghost }: View): void {
  if (!active) return;
  const inset = cell * 0.09;
  context.save();
  context.beginPath();
  for (const { row, column } of ghost) {
    const side = cell - 2 * inset;
    context.roundRect(column * cell + inset, row * cell + inset, side, side, cell * 0.14);
  }
  context.lineWidth = Math.max(1.5, cell * 0.07);
  context.strokeStyle = context.fillStyle = lookOf(active.piece).fill;
  context.stroke();
  // The pale glazes alone are too faint on the light field.
  context.globalAlpha = 0.2;
  context.fill();
  context.strokeStyle = color('ink');
  context.stroke();
  context.restore();
}

function drawActive({ context, cell }: Sheet, { active }: View): void {
  if (!active) return;
  // It lights up while it rests, as a warning that it is about to lock.
  const look = { ...lookOf(active.piece), lit: active.rested > 0 };
  for (const { row, column } of active.cells)
    drawTile(context, look, column * cell, row * cell, cell);
}
