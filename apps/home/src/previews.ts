// The picture on each game's card: its element, playing by itself.
import '@recreo/elements/arkanoid';
import '@recreo/elements/life';
import '@recreo/elements/minesweeper';
import '@recreo/elements/samegame';
import '@recreo/elements/tetris';
import { h, prefersReducedMotion, signal, watch } from '@recreo/ui';
import type { Game } from './words';

/** Boards in the shape of a card. */
const OPTIONS: Record<Game, object> = {
  samegame: { rows: 6, columns: 11 },
  tetris: { level: 9, variant: { columns: 18, rows: 10 } },
  minesweeper: { rows: 8, columns: 14, mines: 21, noGuess: true },
  arkanoid: { rules: 'arcade', variant: { rows: 11 } },
  life: { width: 32, height: 18, wrap: true },
};

/** Each preview starts this many quarters of a second in, so that a still one shows a game under way. */
const HEAD_START = 24;

/** By then a soup this small has mostly settled. */
const LAST_GENERATION = 200;

export const moving = signal(!prefersReducedMotion());

export function preview(game: Game): HTMLElement {
  const options = JSON.stringify(OPTIONS[game]);
  const element = h(`recreo-${game}`, { options, autoplay: true, bare: true, 'aria-hidden': true });
  const { controller } = element;
  let headStart = HEAD_START;
  watch(
    () => controller.running,
    (running) => {
      for (; running && headStart > 0; headStart--) controller.advance(250);
      if (!moving.value) controller.pause();
    },
  );
  watch(
    () => moving.value,
    (on) => (on && headStart === 0 ? controller.play() : controller.pause()),
  );
  watch(
    () => game === 'life' && controller.session.move > LAST_GENERATION,
    (settled) => {
      if (settled) controller.restart();
    },
  );
  return element;
}
