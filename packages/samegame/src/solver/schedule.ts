// Which passes a search makes. The boards of one wide beam soon all share an ancestor, so many narrow
// ones do better: each with a temper of its own, and most starting some way into a good game.
// A search cannot know how long it will be allowed, so it goes in rounds, each wider than the last.
import type { Random } from '@recreo/core';
import { step } from '../transition';
import type { Board, State } from '../types';
import { countColors } from './census';
import type { Pass } from './kernel';
import type { Move } from './types';

/** A whole game, and the colour that was being saved in it. */
export interface Line {
  readonly score: number;
  readonly moves: readonly Move[];
  readonly saved: string;
}

/** A search for a game that begins with `opening`, which leads to `from`, and beats a score. */
export interface Attempt {
  readonly opening: readonly Move[];
  readonly from: State;
  readonly scoreToBeat: number;
  readonly pass: Pass;
}

export interface Outcome {
  /** The best game that beat the score, if any did. */
  readonly line: Line | undefined;
  /** Whether the beam was wide enough for every game with that opening. */
  readonly exhaustive: boolean;
}

type Plan<Result> = Generator<Attempt, Result, Outcome>;

const WIDENING = 1.5;
/** A round plays this many games from the start, and improves the best of them. */
const FRESH_GAMES = 5;
/** Improving a game keeps one more part of its moves at each pass, out of this many. */
const PARTS = 32;
/** An earlier round's game has had its opening searched enough. */
const SETTLED_PARTS = 8;

/** A colour is worth saving if it has at least this share of the commonest one's tiles. */
const WORTH_SAVING = 0.88;
/** With fewer tiles than this share, the saved colour has had its great block. */
const SPENT = 0.5;

/** The attempts to make from `start`, without end. Each must be answered with its outcome. */
export function* schedule(start: State, random: Random): Plan<never> {
  let best: Line | undefined;
  for (let width = 1; ; width = Math.ceil(width * WIDENING)) {
    const fresh = yield* playAfresh(start, width, random);
    const line = yield* improve(start, fresh, 1, width, random);
    const isRecord = !best || line.score > best.score;
    best = isRecord ? line : yield* improve(start, best!, SETTLED_PARTS, width, random);
  }
}

function* playAfresh(start: State, width: number, random: Random): Plan<Line> {
  const counts = countColors(start.board);
  const most = Math.max(...counts.values());
  const candidates = [...counts.keys()].filter(
    (color) => counts.get(color)! >= WORTH_SAVING * most,
  );
  let best: Line | undefined;
  for (let game = 0; game < FRESH_GAMES || !best; game++) {
    const pass = drawPass(start.board, candidates[game % candidates.length]!, width, random);
    const { line } = yield { opening: [], from: start, scoreToBeat: best?.score ?? -1, pass };
    best = line ?? best;
  }
  return best;
}

function* improve(
  start: State,
  game: Line,
  part: number,
  width: number,
  random: Random,
): Plan<Line> {
  let from = start;
  for (let kept = 0; part < PARTS; part++) {
    const opening = game.moves.slice(
      0,
      Math.max(kept, Math.floor((game.moves.length * part) / PARTS)),
    );
    from = opening.slice(kept).reduce(step, from);
    kept = opening.length;
    const pass = drawPass(from.board, game.saved, width, random);
    const { line, exhaustive } = yield { opening, from, scoreToBeat: game.score, pass };
    if (line) game = { ...line, saved: game.saved };
    if (exhaustive) break;
  }
  return game;
}

function drawPass(board: Board, saved: string, width: number, random: Random): Pass {
  const counts = countColors(board);
  const most = Math.max(...counts.values());
  const between = (low: number, high: number) => low + (high - low) * random.float();
  const claims = new Map([...counts].map(([color, count]) => [color, count * between(0.8, 1)]));
  if ((counts.get(saved) ?? 0) >= SPENT * most) claims.set(saved, Infinity);
  return {
    width,
    colors: [...claims.keys()].sort((a, b) => claims.get(b)! - claims.get(a)!).join(''),
    trust: between(0.6, 1.1),
    greed: between(0.7, 1.7),
    tidiness: between(0.5, 2),
    noise: between(0, 25),
    seed: random.int(0x7fffffff),
  };
}
