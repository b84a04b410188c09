import { createRandom, GameError, type Random } from '@recreo/core';
import {
  checkInteger,
  checkOptions,
  checkSeed,
  copyJson,
  deepFreeze,
  isRecord,
  show,
} from '@recreo/core/authoring';
import { extentOf, hasBlock } from '../board';
import { initialize } from '../initialize';
import { rulesOf } from '../rules';
import { step } from '../transition';
import type { State } from '../types';
import { Kernel, MAX_SOLVER_SIDE } from './kernel';
import { schedule, type Attempt, type Game } from './schedule';
import type { Move, Search, SearchOptions, Solution } from './types';

/** The least and the most that `maxMemory` may be, in megabytes. */
export const MEMORY_LIMITS = /* @__PURE__ */ deepFreeze({ min: 4, max: 2048 } as const);
const DEFAULT_MEMORY = 256;
const MEGABYTE = 1_048_576;

const MAX_POSITIONS = Number.MAX_SAFE_INTEGER;
/** The kernel counts in 32 bits. */
const MAX_RUN = 1e9;

/** Starts a search for the best game from `state`. Its tiles may span `MAX_SOLVER_SIDE` each way. */
export function createSearch(state: State, options: SearchOptions = {}): Search {
  const start = checkState(state);
  const { seed = 0, maxMemory = DEFAULT_MEMORY } = checkOptions(options, ['seed', 'maxMemory']);
  const bytes =
    MEGABYTE * checkInteger('maxMemory', maxMemory, MEMORY_LIMITS.min, MEMORY_LIMITS.max);
  const random = createRandom(checkSeed(seed));
  const searcher = new Searcher(start, new Kernel(start.board, rulesOf(start), bytes), random);

  while (!searcher.best) searcher.run(MAX_RUN);
  let allowed = searcher.positions;
  return {
    get positions() {
      return searcher.positions;
    },
    advance(positions) {
      allowed += checkInteger('positions', positions, 0, MAX_POSITIONS, 'invalid-argument');
      while (searcher.positions < allowed && !searcher.best!.optimal) {
        searcher.run(Math.min(allowed - searcher.positions, MAX_RUN));
      }
    },
    adopt: (moves) => searcher.consider(playOut(start, moves)),
    best: () => copyJson(searcher.best!),
  };
}

function checkState(state: State): State {
  if (!isRecord(state)) {
    throw new GameError('invalid-argument', `Expected a state, not ${show(state)}.`);
  }
  const checked = initialize({ board: state.board, score: state.score, variant: state.variant });
  const { rows, columns } = extentOf(checked.board);
  if (Math.max(rows, columns) <= MAX_SOLVER_SIDE) return checked;
  const limit = `the solver takes up to ${MAX_SOLVER_SIDE} × ${MAX_SOLVER_SIDE}`;
  throw new GameError('too-large', `The tiles span ${rows} × ${columns}; ${limit}.`);
}

/** The game of `moves`, which must all be accepted and must end it. */
function playOut(start: State, moves: readonly Move[]): Game {
  if (!Array.isArray(moves)) {
    throw new GameError('invalid-argument', `Expected a list of moves, not ${show(moves)}.`);
  }
  let state = start;
  const played = moves.map(({ row, column }: Move, index): Move => {
    const move = { type: 'remove', row, column } as const;
    const next = step(state, move);
    if (next === state)
      throw new GameError('invalid-argument', `Move ${index + 1} removes nothing.`);
    state = next;
    return move;
  });
  if (hasBlock(state.board))
    throw new GameError('invalid-argument', 'The moves do not end the game.');
  return { score: state.score, moves: played };
}

/** Makes the schedule's attempts one after another, and keeps the best game. */
class Searcher {
  positions = 0;
  best: Solution | undefined;
  private readonly plan: ReturnType<typeof schedule>;
  private attempt: Attempt | undefined;

  constructor(
    start: State,
    private readonly kernel: Kernel,
    random: Random,
  ) {
    this.plan = schedule(start, random, () => this.best!);
    if (hasBlock(start.board)) this.attempt = this.begin(this.plan.next().value);
    else this.best = { score: start.score, moves: [], optimal: true };
  }

  /** Looks at about `budget` positions, or fewer if the attempt ends first. */
  run(budget: number): void {
    const { kernel } = this;
    const { opening, from } = this.attempt!;
    this.positions += kernel.run(budget);
    if (!kernel.isOver()) return;

    const rest = kernel.bestGame();
    const game = rest && { score: from.score + rest.points, moves: [...opening, ...rest.moves] };
    if (game) this.consider(game);
    const exhaustive = kernel.wasExhaustive();
    if (exhaustive && opening.length === 0) this.best = { ...this.best!, optimal: true };
    else this.attempt = this.begin(this.plan.next({ game, exhaustive }).value);
  }

  /** Keeps `game` if it is the best so far. */
  consider(game: Game): void {
    if (game.score > (this.best?.score ?? -Infinity)) this.best = { ...game, optimal: false };
  }

  private begin(attempt: Attempt): Attempt {
    const { from, pass, scoreToBeat } = attempt;
    this.kernel.start(from.board, pass, scoreToBeat - from.score);
    return attempt;
  }
}
