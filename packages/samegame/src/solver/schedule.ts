// Which passes a search makes. The boards of one wide beam soon all share an ancestor, so many
// narrow beams do better: each with an emphasis of its own, and most keeping a part of a good game.
// A search cannot know how long it will be allowed, so it goes in rounds, each wider than the last.
import type { Position, Random } from '@recreo/core';
import { countColors, countTiles, extentOf } from '../board';
import { step } from '../transition';
import type { Board, State } from '../types';
import { blocksOf, playExcerpt } from './excerpt';
import type { Pass } from './kernel';
import type { Move, Solution } from './types';

export type Game = Omit<Solution, 'optimal'>;

/** A game, and the colour that was being saved in it. */
interface Line extends Game {
  readonly saved: string;
}

/** A search for a game that begins with `opening`, which leads to `from`, and beats a score. */
export interface Attempt {
  readonly opening: readonly Move[];
  readonly from: State;
  readonly scoreToBeat: number;
  readonly pass: Pass;
}

interface Outcome {
  /** The best game that beat the score, if any did. */
  readonly game: Game | undefined;
  /** Whether the beam was wide enough for every game with that opening. */
  readonly exhaustive: boolean;
}

type Plan<Result> = Generator<Attempt, Result, Outcome>;

const WIDENING = 1.5;
/** A round plays this many games from the start, and improves the best of them. */
const FRESH_GAMES = 5;
/** Improving a game keeps one more part of its moves at each pass, out of this many. */
const PARTS = 16;
/** `improveColumns` takes this many passes. */
const COLUMN_PASSES = 24;

/** With this many tiles or fewer, about half of each round goes to trying for a proof. */
const PROVABLE_TILES = 80;
const PROOF_WIDENING = 64;

/** A colour is worth saving if it has at least this share of the commonest one's tiles. */
const WORTH_SAVING = 0.92;
/** With fewer tiles than this share, the saved colour's large block has been removed. */
const MOSTLY_GONE = 0.5;

/**
 * The attempts to make from `start`, without end. Each must be answered with its outcome. `record`
 * gives the best game known, which another search may have found.
 */
export function* schedule(start: State, random: Random, record: () => Game): Plan<never> {
  let best: Line | undefined;
  for (let width = 1; ; width = Math.ceil(width * WIDENING)) {
    const fresh = yield* playFromStart(start, width, random);
    const line = yield* improve(start, fresh, width, random);
    yield* improveColumns(start, line, width, random);
    if (!best || record().score > best.score) best = lineOf(start, record());
    best = yield* improveColumns(start, best, width, random);
    if (countTiles(start.board) <= PROVABLE_TILES) best = yield* prove(start, best, width, random);
  }
}

/** The colour that a game saved is that of its largest block. */
function lineOf(start: State, { score, moves }: Game): Line {
  const [tile] = blocksOf(start, moves).reduce((a, b) => (b.length > a.length ? b : a));
  return { score, moves, saved: start.board[tile!.row]![tile!.column]! };
}

/** One wide pass from the start, which ends the search if it has room for every better game. */
function* prove(start: State, line: Line, width: number, random: Random): Plan<Line> {
  const pass = randomPass(start.board, line.saved, PROOF_WIDENING * width, random);
  const { game } = yield { opening: [], from: start, scoreToBeat: line.score, pass };
  return { ...line, ...game };
}

function* playFromStart(start: State, width: number, random: Random): Plan<Line> {
  const counts = countColors(start.board);
  const most = Math.max(...counts.values());
  const candidates = [...counts.keys()].filter(
    (color) => counts.get(color)! >= WORTH_SAVING * most,
  );
  let best: Line | undefined;
  for (let tries = 0; tries < FRESH_GAMES || !best; tries++) {
    const saved = candidates[tries % candidates.length]!;
    const pass = randomPass(start.board, saved, width, random);
    const { game } = yield {
      opening: [],
      from: start,
      scoreToBeat: best?.score ?? -Infinity,
      pass,
    };
    if (game) best = { ...game, saved };
  }
  return best;
}

/** Searches again from points further and further along `line`, taking up any better ending. */
function* improve(start: State, line: Line, width: number, random: Random): Plan<Line> {
  const { saved } = line;
  let from = start;
  let opening: readonly Move[] = [];
  for (let part = 1; part < PARTS; part++) {
    const further = line.moves.slice(
      opening.length,
      Math.floor((line.moves.length * part) / PARTS),
    );
    from = further.reduce(step, from);
    opening = [...opening, ...further];
    // Less is left to search, so the beam can be wider.
    const pass = randomPass(from.board, saved, Math.ceil((width * PARTS) / (PARTS - part)), random);
    const { game, exhaustive } = yield { opening, from, scoreToBeat: line.score, pass };
    if (game) line = { ...game, saved };
    if (exhaustive) break;
  }
  return line;
}

/** Keeps most of `line`, but searches again in one stretch of columns after another. */
function* improveColumns(start: State, line: Line, width: number, random: Random): Plan<Line> {
  const { saved } = line;
  const { columns } = extentOf(start.board);
  let blocks = blocksOf(start, line.moves);
  for (let patch = 0; patch < COLUMN_PASSES; patch++) {
    const middle = columns * random.float();
    const reach = columns * between(0.08, 0.3, random);
    const end = blocks.length * between(0.55, 0.9, random);
    const endInside = end * between(0, 0.8, random);
    const isInside = ({ column }: Position) => Math.abs(column + 0.5 - middle) < reach;
    const kept = blocks.filter((block, i) => i + 1 < (block.some(isInside) ? endInside : end));

    const { moves: opening, state: from } = playExcerpt(start, kept);
    const pass = randomPass(from.board, saved, 2 * width, random);
    // A game that is only as good is taken too: it gives the later passes other openings.
    const { game } = yield { opening, from, scoreToBeat: line.score - 1, pass };
    if (!game) continue;
    line = { ...game, saved };
    blocks = blocksOf(start, line.moves);
  }
  return line;
}

/** The ranges are those that did well on boards of our own dealing. */
function randomPass(board: Board, saved: string, width: number, random: Random): Pass {
  const counts = countColors(board);
  const most = Math.max(...counts.values());
  const priorities = new Map(
    [...counts].map(([color, count]) => [color, count * between(0.6, 1, random)]),
  );
  if ((counts.get(saved) ?? 0) >= MOSTLY_GONE * most) priorities.set(saved, Infinity);
  return {
    width,
    colors: [...priorities.keys()].sort((a, b) => priorities.get(b)! - priorities.get(a)!).join(''),
    flawWeight: between(0.7, 1.5, random),
    pointsWeight: between(0.7, 1.8, random),
    leftoverWeight: between(0.5, 1.6, random),
    noise: between(0, 25, random),
    seed: random.int(0x7fffffff),
  };
}

const between = (low: number, high: number, random: Random) => low + (high - low) * random.float();
