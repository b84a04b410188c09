import { createRandom, GameError } from '@recreo/core';
import { checkInteger, checkOptions, checkSeed, isRecord, show } from '@recreo/core/authoring';
import { hasBlock } from '../board';
import { initialize } from '../initialize';
import { step } from '../transition';
import type { State } from '../types';
import {
  extentOf,
  MAX_SOLVER_SIDE,
  openKernel,
  readMoves,
  startPass,
  widestPass,
  type Kernel,
} from './kernel';
import { schedule, type Attempt } from './schedule';
import type { Search, SearchOptions, Solution } from './types';
import { WEIGHTS } from './weights';

const MEBIBYTE = 1_048_576;
const DEFAULT_MEMORY = 256 * MEBIBYTE;
const MAX_MEMORY = 2048 * MEBIBYTE;

/** The kernel counts in 32 bits. */
const MAX_RUN = 1e9;

/** Starts a search for the best game from `state`. Its tiles may span `MAX_SOLVER_SIDE` each way. */
export function createSearch(state: State, options: SearchOptions = {}): Search {
  const start = checkState(state);
  const { seed = 0, maxMemory = DEFAULT_MEMORY } = checkOptions(options, ['seed', 'maxMemory']);
  const bytes = checkInteger('maxMemory', maxMemory, MEBIBYTE, MAX_MEMORY);
  const kernel = openKernel(start.board, WEIGHTS);
  const attempts = schedule(createRandom(checkSeed(seed)));
  const searcher = new Searcher(start, kernel, bytes, attempts);

  while (!searcher.best) searcher.run(1);
  let allowed = searcher.positions;
  return {
    get positions() {
      return searcher.positions;
    },
    advance(positions) {
      allowed += checkInteger(
        'positions',
        positions,
        0,
        Number.MAX_SAFE_INTEGER,
        'invalid-argument',
      );
      while (searcher.positions < allowed && !searcher.best!.optimal) {
        searcher.run(Math.min(allowed - searcher.positions, MAX_RUN));
      }
    },
    best: () => searcher.best!,
  };
}

function checkState(state: State): State {
  if (!isRecord(state)) {
    throw new GameError('invalid-argument', `Expected a state, not ${show(state)}.`);
  }
  const checked = initialize({ board: state.board, score: state.score });
  const { rows, columns } = extentOf(checked.board);
  if (Math.max(rows, columns) <= MAX_SOLVER_SIDE) return checked;
  const limit = `the solver takes up to ${MAX_SOLVER_SIDE} × ${MAX_SOLVER_SIDE}`;
  throw new GameError('too-large', `The tiles span ${rows} × ${columns}; ${limit}.`);
}

/** Runs the schedule's attempts one after another, and keeps the best game. */
class Searcher {
  positions = 0;
  best: Solution | undefined;
  /** Where the pass under way began, and the moves that lead there. */
  private pass: { readonly from: State; readonly opening: Solution['moves'] } | undefined;

  constructor(
    private readonly start: State,
    private readonly kernel: Kernel,
    private readonly bytes: number,
    private readonly attempts: Iterator<Attempt, never>,
  ) {
    if (!hasBlock(start.board)) this.best = { score: start.score, moves: [], optimal: true };
  }

  /** Looks at about `budget` positions, or fewer if the pass ends first. */
  run(budget: number): void {
    const { exports } = this.kernel;
    const { from, opening } = (this.pass ??= this.begin(this.attempts.next().value));
    this.positions += exports.runPass(budget);

    const score = from.score + exports.bestScore.value;
    if (score > this.scoreToBeat()) {
      const moves = [...opening, ...readMoves(this.kernel, from.board)];
      this.best = { score, moves, optimal: false };
    }
    if (!exports.isPassOver()) return;
    this.pass = undefined;
    const sawEveryGame = opening.length === 0 && !exports.overflowed.value;
    if (sawEveryGame) this.best = { ...this.best!, optimal: true };
  }

  private begin({ keep, ...pass }: Attempt) {
    const moves = this.best?.moves ?? [];
    const opening = moves.slice(0, Math.floor(keep * moves.length));
    const from = opening.reduce(step, this.start);
    const width = Math.min(pass.width, widestPass(this.kernel, from.board, this.bytes));
    startPass(this.kernel, from.board, { ...pass, width }, this.scoreToBeat() - from.score);
    return { from, opening };
  }

  private scoreToBeat(): number {
    return this.best?.score ?? this.start.score - 1;
  }
}
