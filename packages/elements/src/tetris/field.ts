// The playing field, with the animations of its last lock.
import { untracked } from '@preact/signals-core';
import { rulesOf } from '@recreo/tetris';
import { createCanvas, h, watch, type Frame } from '../authoring';
import { prefersReducedMotion } from '../shared';
import {
  drawActive,
  drawCollapse,
  drawGhost,
  drawGrid,
  drawIncoming,
  drawStack,
  pictureOf,
} from './drawing';
import { drawBurst, drawShine, drawStreak, drawWords } from './effects';
import { LONGEST_STAGE, motionOf, progress, type Motion, type Stage } from './motion';
import type { Seat } from './seat';

/** The canvas reaches `headroom` rows over the rim, to show all of a piece that spawns there. */
export function createField(seat: Seat, headroom: () => number): HTMLElement {
  const { view, labels } = seat;
  /** The last lock, and the last that scored: its words outlast the next piece of a fast player. */
  let lock: Motion | undefined;
  let scored: Motion | undefined;
  const surface = createCanvas(paint);

  function paint(frame: Frame): void {
    const { context } = frame;
    const seen = untracked(view);
    const { columns, rows } = rulesOf(seen);
    const field = { ...frame, cell: frame.width / columns, columns, rows };
    const now = performance.now();
    const still = prefersReducedMotion();
    const stage = (name: Stage, motion = lock) => (motion ? progress(motion, name, now) : 1);
    const moving = (name: Stage) => (still ? 1 : stage(name));
    const layer = (motion: Motion | undefined, time: number, draw: typeof drawShine) => {
      if (!motion || time === 1) return;
      context.save();
      draw(field, motion, time);
      context.restore();
    };

    context.translate(0, headroom() * field.cell);
    drawGrid(field);
    layer(lock, moving('streak'), drawStreak);
    if (lock?.cleared && moving('collapse') < 1) {
      drawCollapse(field, lock.cleared.board, lock.cleared.rows, moving('collapse'));
    } else {
      drawStack(field, seen.board, seen.status === 'lost' ? moving('fade') : 0);
      drawGhost(field, seen);
    }
    layer(scored, still ? 1 : stage('burst', scored), drawBurst);
    layer(lock, moving('shine'), drawShine);
    layer(scored, stage('words', scored), (...layers) => drawWords(...layers, still));
    drawActive(field, seen);
    drawIncoming(field, seen);
    if (lock && now - lock.startedAt < LONGEST_STAGE) surface.invalidate();
  }

  watch(() => pictureOf(view()), surface.invalidate);
  seat.onChange(({ cause, events }) => {
    const motion = motionOf(events, seat);
    if (motion) lock = motion;
    if (motion && motion.words.length > 0) scored = motion;
    if (cause === 'start' || cause === 'jump') lock = scored = undefined;
  });

  const describe = () =>
    labels().field(view().board.length, rulesOf(view()).rows, view().active?.piece);
  const props = {
    class: 'well playfield',
    part: 'board',
    role: 'application',
    'aria-label': describe,
    tabindex: 0,
  };
  return h('div', props, surface.element);
}
