import { createRandom, GameError } from '@recreo/core';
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
import { Schedule, type Task } from './schedule';
import type { Game, Move, Search, SearchOptions, Solution } from './types';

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
  const kernel = new Kernel(start.board, rulesOf(start), bytes);
  const schedule = new Schedule(start, random);
  const tasks = schedule.tasks();
  let best: Solution | undefined;
  let task: Task;
  let examined = 0;
  let examinedBefore = 0;

  function begin(next: Task): void {
    task = next;
    examinedBefore = examined;
    kernel.start(next.from.board, next.pass, next.scoreToBeat - next.from.score);
  }

  function keepIfBest(game: Game): void {
    if (game.score > (best?.score ?? -Infinity)) best = { ...game, optimal: false };
  }

  /** Looks at about `budget` positions, or fewer if the task ends first and the next begins. */
  function run(budget: number): void {
    examined += kernel.run(budget);
    if (!kernel.isOver()) return;

    const { opening, from } = task;
    const rest = kernel.bestGame();
    const game = rest && { score: from.score + rest.points, moves: [...opening, ...rest.moves] };
    if (game) keepIfBest(game);
    if (kernel.wasExhaustive() && opening.length === 0) best = { ...best!, optimal: true };
    else begin(tasks.next({ game, positions: examined - examinedBefore }).value);
  }

  if (hasBlock(start.board)) begin(tasks.next().value);
  else best = { score: start.score, moves: [], optimal: true };
  while (!best) run(MAX_RUN);
  let allowed = examined;
  return {
    get positions() {
      return examined;
    },
    advance(positions) {
      allowed += checkInteger('positions', positions, 0, MAX_POSITIONS, 'invalid-argument');
      while (examined < allowed && !best!.optimal) run(Math.min(allowed - examined, MAX_RUN));
    },
    adopt(moves) {
      const game = playOut(start, moves);
      if (game.score > best!.score) schedule.adopt(game);
      keepIfBest(game);
    },
    best: () => copyJson(best!),
  };
}

function checkState(state: State): State {
  if (!isRecord(state)) throw mistake(`Expected a state, not ${show(state)}.`);
  const checked = initialize({ board: state.board, score: state.score, variant: state.variant });
  const { rows, columns } = extentOf(checked.board);
  if (Math.max(rows, columns) <= MAX_SOLVER_SIDE) return checked;
  const limit = `the solver takes up to ${MAX_SOLVER_SIDE} × ${MAX_SOLVER_SIDE}`;
  throw new GameError('too-large', `The tiles span ${rows} × ${columns}; ${limit}.`);
}

/** The game of `moves`, which must all be accepted and must end it. */
function playOut(start: State, moves: readonly Move[]): Game {
  if (!Array.isArray(moves)) throw mistake(`Expected a list of moves, not ${show(moves)}.`);
  let state = start;
  const played = moves.map(({ row, column }: Move, index): Move => {
    const move = { type: 'remove', row, column } as const;
    const next = step(state, move);
    if (next === state) throw mistake(`Move ${index + 1} removes nothing.`);
    state = next;
    return move;
  });
  if (hasBlock(state.board)) throw mistake('The moves do not end the game.');
  return { score: state.score, moves: played };
}

const mistake = (message: string) => new GameError('invalid-argument', message);
