// What is drawn over the board of a replay. The element does not import it, so an app that only plays lacks it.
import type { Position } from '@recreo/core';
import { clamp } from '@recreo/core/authoring';
import { TICKS_PER_SECOND } from '@recreo/minesweeper';
import type { PathPoint, ReviewedMove } from '@recreo/minesweeper/video';
import { memo, onCleanup, watch } from '../authoring';
import { scope } from '../authoring/scope';
import { adoptStyles } from '../authoring/styles';
import styles from './annotations.css?inline';
import type { MinesweeperElement } from './config';
import { tilingOf } from './tiling';

/** What to draw over a replay. Each is read again when a signal that it read changes. */
export interface Annotations {
  /** The mouse of the recording that is being watched. */
  readonly path?: () => readonly PathPoint[] | undefined;
  /** A move of a review, to ring together with its safest cell. */
  readonly guess?: () => ReviewedMove | undefined;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

const TRAIL_MILLISECONDS = 400;
/** From its tip, in cells. */
const ARROW = 'M0 0V.8L.2.62.34.92.48.86.35.57H.6Z';
/** The cells kept in sight around a point, on a board that scrolls. */
const MARGIN = 2;

// The bits of `buttons`.
const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;

/** Draws over the element's board while it shows a replay, and returns what stops that. */
export function annotateReplay(element: MinesweeperElement, annotations: Annotations): () => void {
  return scope(() => followReplays(element, annotations));
}

/** Lengths are in cells throughout. */
function followReplays(element: MinesweeperElement, { path, guess }: Annotations): void {
  const { controller } = element;
  // Each replay has options of its own.
  const replayed = memo(() => controller.replay?.options);
  watch(replayed, (options) => {
    const sheet = element.shadowRoot!.querySelector('.grid-sheet');
    if (!options || !sheet) return;
    const tiling = tilingOf(controller.view);
    const { rows } = controller.view;
    const { across, down } = tiling.extent(rows.length, rows[0]!.length);
    const picture = sheet.appendChild(shape('svg', 'study'));
    set(picture, { viewBox: `0 0 ${across} ${down}`, 'aria-hidden': 'true' });
    adoptStyles(element.shadowRoot!, styles);
    onCleanup(() => picture.remove());

    const keepInSight = (point: Point) => scrollTo(sheet, point, sheet.clientWidth / across);
    const middleOf = (cell: Position) => {
      const { x, y } = tiling.cornerOf(cell);
      return { x: x + 0.5, y: y + 0.5 };
    };
    const isOnBoard = ({ x, y }: Point) => x >= 0 && x < across && y >= 0 && y < down;

    const drawMouse = addMouse(picture);
    watch(
      () => path?.() && millisecondsOf(controller),
      (now) => {
        const trail = now === undefined ? [] : trailAt(path!()!, now);
        // A program may put every place beside the board at one corner.
        const shown = trail.slice(trail.map(isOnBoard).lastIndexOf(false) + 1);
        drawMouse(shown);
        if (shown.length > 0 && !guess?.()) keepInSight(shown.at(-1)!);
      },
    );
    watch(guess, (move) => {
      if (!move) return;
      if (move.safest) addRing(picture, 'safest', middleOf(move.safest));
      addRing(picture, 'guess', middleOf(move));
      keepInSight(middleOf(move));
    });
  });
}

/** The game's clock, between its ticks too. */
function millisecondsOf({
  replay,
  replaySeconds = 0,
  paused,
  fraction,
}: MinesweeperElement['controller']): number {
  const isOver = replay && replay.move === replay.length;
  // A tick has the clicks of half a tick to either side.
  const ticks = isOver ? 0.5 : paused ? 0 : fraction;
  return 1000 * (replaySeconds + ticks / TICKS_PER_SECOND);
}

/** The latest points of a path, which end with where the mouse is at `now`. */
function trailAt(path: readonly PathPoint[], now: number): readonly PathPoint[] {
  const end = countUntil(path, now);
  return path.slice(Math.max(0, countUntil(path, now - TRAIL_MILLISECONDS) - 1), end);
}

function countUntil(path: readonly PathPoint[], time: number): number {
  let low = 0;
  for (let high = path.length; low < high;) {
    const middle = (low + high) >> 1;
    if (path[middle]!.milliseconds <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gives what draws a trail, with the pointer at its end and the cells that its buttons press. */
function addMouse(picture: SVGElement): (trail: readonly PathPoint[]) => void {
  const mouse = picture.appendChild(shape('g', 'mouse'));
  const pressed = mouse.appendChild(shape('rect', 'pressed'));
  const line = mouse.appendChild(shape('polyline', 'trail'));
  const pointer = mouse.appendChild(shape('path', 'pointer'));
  set(pointer, { d: ARROW });
  return (trail) => {
    const last = trail.at(-1);
    set(mouse, { visibility: last ? 'visible' : 'hidden' });
    if (!last) return;
    const { x, y, buttons } = last;
    const isChord = buttons & MIDDLE || (buttons & LEFT && buttons & RIGHT);
    const reach = isChord ? 1 : 0;
    const side = isChord || buttons & LEFT ? 2 * reach + 1 : 0;
    set(pressed, {
      x: Math.floor(x) - reach,
      y: Math.floor(y) - reach,
      width: side,
      height: side,
      rx: 0.2,
    });
    set(line, { points: trail.map((point) => `${point.x},${point.y}`).join(' ') });
    set(pointer, { transform: `translate(${x} ${y})`, 'data-buttons': buttons });
  };
}

/** It lasts until the scope ends. */
function addRing(picture: SVGElement, kind: string, { x, y }: Point): void {
  const ring = shape('g', `ring ${kind}`);
  // The first is a halo, which sets the second off from any cell.
  for (const part of ['halo', 'band'])
    set(ring.appendChild(shape('circle', part)), { cx: x, cy: y, r: 0.42 });
  picture.prepend(ring);
  onCleanup(() => ring.remove());
}

function scrollTo(sheet: Element, { x, y }: Point, cell: number): void {
  const board = sheet.parentElement!;
  const near = (scroll: number, at: number, length: number) =>
    clamp(scroll, (at + MARGIN) * cell - length, (at - MARGIN) * cell);
  board.scrollTo(
    near(board.scrollLeft, x, board.clientWidth),
    near(board.scrollTop, y, board.clientHeight),
  );
}

function shape(tag: string, classes: string): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  made.setAttribute('class', classes);
  return made;
}

function set(target: Element, attributes: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, String(value));
}
