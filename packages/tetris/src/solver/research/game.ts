import { createRandom, GameError, type Seed } from '@recreo/core';
import { checkInteger, checkOptions, checkSeed, show } from '@recreo/core/authoring';
import { createFastSimulator } from './fast-simulator';
import { FEATURE_NAMES } from './features';
import { PIECE_COUNT } from './moves';
import { createPlainSimulator } from './plain-simulator';
import { NO_MOVE, type Simulator } from './simulator';
import { WEIGHTS, type Weights } from './weights';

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

export const MIN_HEIGHT = 4;
export const MAX_HEIGHT = 20;
export const DEFAULT_HEIGHT = 10;
/** Far from where a sum in single precision would overflow. */
const MAX_WEIGHT = 1e9;

// A game runs to its end within one call, so one simulator serves them all.
let shared: Simulator | undefined;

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
  const simulator = (shared ??= createFastSimulator() ?? createPlainSimulator());
  simulator.start(checkInteger('height', height, MIN_HEIGHT, MAX_HEIGHT), listWeights(weights));

  let lines = 0;
  let pieces = 0;
  for (; pieces < limit; pieces++) {
    const cleared = simulator.play(random.int(PIECE_COUNT));
    if (cleared === NO_MOVE) break;
    lines += cleared;
  }
  return { lines, pieces };
}

export function listWeights(value: unknown): number[] {
  const weights = checkOptions(value, FEATURE_NAMES);
  return FEATURE_NAMES.map((name) => {
    const { [name]: weight = 0 } = weights;
    if (typeof weight === 'number' && Math.abs(weight) <= MAX_WEIGHT) return weight;
    const expected = `a number within ±${MAX_WEIGHT}`;
    throw new GameError(
      'invalid-options',
      `The weight of ${name} must be ${expected}, not ${show(weight)}.`,
    );
  });
}
