import { createRandom, GameError, type Player, type Seed } from '@recreo/core';
import { checkInteger, checkOptions, checkSeed } from '@recreo/core/authoring';
import { PIECES } from '../pieces';
import { drop, dropsOf, findDrop } from './drops';
import { DEFAULT_HEIGHT, MAX_HEIGHT, MIN_HEIGHT } from './engine';
import { tryMove, weigh } from './features';
import { createFastSimulator, createPlainSimulator, NO_MOVE, type Simulator } from './simulator';
import type { Action, Features, View, Weights } from './types';
import { listWeights, WEIGHTS } from './weights';

/** The features of the board that a listed action would leave. */
export function features({ rows, piece }: View, action: Action): Features {
  const found = findDrop(piece, action);
  const outcome = found && tryMove(rows, found.move);
  if (outcome) return outcome.features;
  throw new GameError('invalid-action', `The ${piece} cannot be dropped there.`);
}

/** The player of `playResearchGame`: it takes the drop with the highest weighted sum of features. */
export function createPlayer(weights: Weights): Player<View, Action> {
  const list = listWeights(weights);
  return () => {
    const simulator = createFastSimulator();
    return (view, actions) => {
      if (view.rows.every((row) => row === 0)) simulator?.start(view.rows.length, list);
      if (actions.length === 0) return [];
      // The fast simulator knows only a board that it has built itself.
      if (simulator && hasBoard(simulator, view.rows)) return askSimulator(simulator, view);
      const scores = actions.map((action) => weigh(features(view, action), list));
      return actions[scores.indexOf(Math.max(...scores))]!;
    };
  };
}

/** The player with `WEIGHTS.recreo`. */
export const player: Player<View, Action> = (options) => createPlayer(WEIGHTS.recreo)(options);

/** The simulator does not say which move it played, so find the one that leaves its board. */
function askSimulator(simulator: Simulator, { rows, piece }: View): Action {
  simulator.play(PIECES.indexOf(piece));
  return dropsOf(piece).find(({ move }) => {
    const dropped = drop(rows, move);
    return dropped && hasBoard(simulator, dropped.rows);
  })!.action;
}

const hasBoard = (simulator: Simulator, rows: readonly number[]) =>
  rows.every((row, y) => row === simulator.row(y));

/** The settings of one research game. */
export interface ResearchOptions {
  /** Deals the pieces. Every player gets the same ones from the same seed. */
  readonly seed: Seed;
  /** The player, `WEIGHTS.recreo` by default. Each weight is within ±10⁹. */
  readonly weights?: Weights;
  /** The board's rows, from 4 to 20; 10 by default. It has 10 columns. */
  readonly height?: number;
  /** Stops the game after this many pieces. On 20 rows, a good player lasts for hours. */
  readonly maxPieces?: number;
}

/** How a research game went. */
export interface ResearchResult {
  /** Rows cleared. */
  readonly lines: number;
  /** Pieces placed. It equals `maxPieces` if the game was stopped. */
  readonly pieces: number;
}

// A game runs to its end within one call, so one simulator serves them all.
let sharedSimulator: Simulator | undefined;

/**
 * Plays the Tetris of the research papers: uniform pieces, no preview and no hold, each dropped
 * straight down. The player takes the move with the highest weighted sum of features, and the game
 * is over when every move sticks out of the top, judged before rows clear.
 */
export function playResearchGame(options: ResearchOptions): ResearchResult {
  const {
    seed,
    weights = WEIGHTS.recreo,
    height = DEFAULT_HEIGHT,
    maxPieces = Number.MAX_SAFE_INTEGER,
  } = checkOptions(options, ['seed', 'weights', 'height', 'maxPieces']);
  const random = createRandom(checkSeed(seed));
  const limit = checkInteger('maxPieces', maxPieces, 0, Number.MAX_SAFE_INTEGER);
  const simulator = (sharedSimulator ??= createFastSimulator() ?? createPlainSimulator());
  simulator.start(checkInteger('height', height, MIN_HEIGHT, MAX_HEIGHT), listWeights(weights));

  let lines = 0;
  let pieces = 0;
  for (; pieces < limit; pieces++) {
    const cleared = simulator.play(random.int(PIECES.length));
    if (cleared === NO_MOVE) break;
    lines += cleared;
  }
  return { lines, pieces };
}
