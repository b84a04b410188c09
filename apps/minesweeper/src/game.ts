// The page's game: its element, and the ways in which another game takes its place.

import { draw, type Question, type Solve } from '@recreo/elements/minesweeper';
import { rulesOf, TICKS_PER_SECOND } from '@recreo/minesweeper';
import {
  attempt,
  common,
  connectGame,
  createWorkerClient,
  formatTime,
  gameKind,
  keepGames,
  keepRecords,
  memo,
  signal,
  startGame,
  watch,
} from '@recreo/ui';
import { linkedGame } from './link';
import { categoryOf, deal, DEFAULT_SETUP, lastSetup, modeOf, setupOf, type Setup } from './setup';
import type { Tasks } from './solver.worker';
import SolverWorker from './solver.worker?worker&inline';

const solve: Solve = (name, view, signal) => {
  const worker = createWorkerClient<Pick<Tasks, Question>>(SolverWorker);
  signal.addEventListener('abort', worker.cancel);
  return worker.call(name, view);
};

export const element = document.createElement('recreo-minesweeper');
export const game = element.controller;
export const oddsShown = signal(false);

const linked = attempt(linkedGame, () => common().badLink);
const usual = lastSetup.get();
game.load(linked ?? attempt(() => deal(usual)) ?? deal(DEFAULT_SETUP));
const kind = gameKind({
  controller: game,
  draw,
  mode: modeOf,
  progress: ({ ticks = 0 }) => `${common().time} ${formatTime(ticks / TICKS_PER_SECOND)}`,
});
export const otherGames = keepGames([kind], { isLinked: linked !== undefined });
connectGame(element);
watch(
  () => oddsShown.value,
  (odds) => element.set({ odds, solve, explainLoss: true }),
);
game.subscribe(({ cause }) => {
  // Otherwise every game after one look at the odds would count as assisted.
  if (cause === 'start') oddsShown.value = false;
});

export const records = keepRecords(game, {
  entry({ state, options }) {
    const setup = setupOf(options);
    if (state.status !== 'won') return undefined;
    return setup && state.ticks !== undefined
      ? { category: categoryOf(setup), value: state.ticks / TICKS_PER_SECOND }
      : 'unranked';
  },
  lowest: () => true,
  format: (seconds) => formatTime(seconds, 2),
  // Not by its category: a custom size, joined edges or no guessing may lay the very same mines.
  dealOf: ({ options, state: { board, mines } }) =>
    'seed' in options
      ? [board.length, board[0]!.length, mines, rulesOf(options).neighbours, options.seed].join(' ')
      : undefined,
  firstTryOnly: true,
});

export const shownOptions = memo(() => game.shown.options);

/** The settings of the game on the screen or, for a board from a file, of the next deal. */
export const shownSetup = (): Setup => setupOf(shownOptions()) ?? lastSetup.get();

/** Deals a game like the one on the screen, but for `change`. */
export async function start(change: Partial<Setup> = {}): Promise<void> {
  const setup = { ...shownSetup(), ...change };
  if (await startGame(game, () => deal(setup))) lastSetup.set(setup);
}
