// A program as the users of 0.3.0 wrote them. It compiled then, so it must against every release.
import * as arkanoid from '@recreo/arkanoid';
import type { Replay } from '@recreo/core';
import { button, defineElement, h } from '@recreo/elements/authoring';
import { annotateReplay, type MinesweeperElement } from '@recreo/elements/minesweeper';
import { census, searchSoups } from '@recreo/life/census';
import * as extended from '@recreo/life/extended';
import * as minesweeper from '@recreo/minesweeper';
import { figuresOf, parseVideo, review } from '@recreo/minesweeper/video';
import { connect } from '@recreo/net';
import { listen } from '@recreo/net/server';
import * as samegame from '@recreo/samegame';
import { predict } from '@recreo/samegame/predict';
import { createPlayer, Playout } from '@recreo/samegame/solver';
import * as tetris from '@recreo/tetris';
import { perfectClearPuzzle, perfectClearRate, perfectClears } from '@recreo/tetris/solver';

// Pieces, boards and power-ups of one's own.
const pieces = { U: ['###', '#.#', '...'], X: ['.#.', '###', '.#.'] };
export const pentominoes = tetris.initialize({ seed: 1, variant: { pieces, finiteQueue: true } });
export const hexagons = minesweeper.initialize({
  shape: ['-...', '....', '-...'],
  mines: 2,
  seed: 1,
  start: { row: 1, column: 1 },
  variant: { neighbours: 'hex' },
});
const shrinking = arkanoid.initialize({
  seed: 1,
  variant: {
    powerUps: { shrink: { letter: 'K', color: 'pink', ticks: 60, effects: { paddleWidth: 0.5 } } },
  },
});
export const harmful: boolean = arkanoid.isHarmful(shrinking, 'shrink');

// Study.
export const puzzle = tetris.initialize(perfectClearPuzzle({ seed: 1, pieces: 4 }));
export const ways = perfectClears({ queue: 'IIOOO', limit: 1 }).map((way) => way.placements);
export const solved: number = perfectClearRate({ patterns: '*p7,*p4' }).solved;
export function study(bytes: Uint8Array, element: MinesweeperElement): () => void {
  const video = parseVideo(bytes);
  const [guess] = review(video).moves;
  element.title = `3BV ${figuresOf(video).threeBV}`;
  return annotateReplay(element, { path: () => video.path, guess: () => guess });
}
export const ash = census(extended.initialize({ pattern: extended.parsePattern('b2o$2o$bo!') }));
export const finds = searchSoups(['k_1', 'k_2']);

// Searches.
export const thinker = createPlayer({ positions: 1000 });
export const playout = new Playout({ cells: new Uint8Array(30), mask: new Uint8Array(30) });

// A game of one's own, in a page and online.
defineElement('own-game', {
  engine: samegame.engine,
  labels: { largest: 'Largest' },
  render: ({ controller }) => [
    h('pre', {}, () => controller.view.board.join('\n')),
    button({ label: 'Largest', onClick: () => controller.dispatch({ type: 'removeLargest' }) }),
  ],
});
export async function host(): Promise<Replay> {
  const server = await listen({ games: [samegame.engine] });
  const room = await server.createRoom({ game: 'samegame' });
  const game = await connect(room.seats[0]!, { predict });
  game.dispatch({ type: 'removeLargest' });
  game.close();
  return server.replay(room.id);
}
