// A beam search through the preview. Pieces after the first are dropped straight: their routes are
// worked out when their turn comes.
import type { Opening } from './openings';
import type { Route } from './routes';
import { blocksSpawn, landingRow, place, spotOf, type Frame, type Spot, type Stack } from './stack';
import type { Evaluation } from './evaluation';

/** What the search is asked. */
export interface Problem {
  readonly frame: Frame;
  readonly stack: Stack;
  readonly openings: readonly Opening[];
  /** The known pieces that follow, whichever the opening. */
  readonly queue: readonly string[];
  readonly evaluation: Evaluation;
  readonly beamWidth: number;
  /** Whether an empty board is the goal. */
  readonly seeksPerfectClear: boolean;
}

/** Some pieces placed. */
interface Line {
  readonly first: Route;
  readonly stack: Stack;
  readonly spare: string | null;
  /** The cost of its moves. */
  readonly spent: number;
  /** That, and the cost of its stack. */
  readonly cost: number;
}

/** Higher than any other cost, so that a top-out is the last choice. */
const TOP_OUT_COST = 10_000_000;

/** More than any shape of the stack is worth. */
const PERFECT_CLEAR_GAIN = 1_000_000;

/** The first route of the cheapest line of play. There must be at least one route. */
export function search(problem: Problem): Route {
  const { frame, stack, openings, queue, evaluation, beamWidth, seeksPerfectClear } = problem;
  const next = stack.slice();
  let beam: Line[] = [];

  /** Keeps the line that goes on with a piece at `spot`, if it is among the best. */
  function extend(from: Line, spot: Spot, spare: string | null): void {
    const full = place(from.stack, spot, next);
    const topOut = blocksSpawn(frame, next) ? TOP_OUT_COST : 0;
    const gain = seeksPerfectClear && !next.some(Boolean) ? PERFECT_CLEAR_GAIN : 0;
    const spent = from.spent + evaluation.move(spot, full) + topOut - gain;
    const limit = beam.length < beamWidth ? Infinity : beam[beamWidth - 1]!.cost;
    let cost = spent + evaluation.holes(next);
    if (cost < limit) cost += evaluation.shape(next);
    if (cost >= limit) return;
    insertByCost(beam, { first: from.first, stack: next.slice(), spare, spent, cost }, beamWidth);
  }

  function dropEverywhere(line: Line, piece: string, spare: string | null): void {
    for (const profile of frame.profiles[piece]!.distinct) {
      for (let x = 0; x + profile.length <= stack.length; x++) {
        extend(line, { profile, x, y: landingRow(line.stack, profile, x) }, spare);
      }
    }
  }

  for (const { routes, spare } of openings) {
    for (const first of routes) {
      extend({ first, stack, spare, spent: 0, cost: 0 }, spotOf(frame, first.pose), spare);
    }
  }
  for (const piece of queue) {
    const lines = beam;
    // Looking further cannot change a choice on which every line agrees.
    if (lines.every(({ first }) => first === lines[0]!.first)) break;
    beam = [];
    for (const line of lines) {
      dropEverywhere(line, piece, line.spare);
      if (line.spare !== null && line.spare !== piece) dropEverywhere(line, line.spare, piece);
    }
  }
  return beam[0]!.first;
}

/** Puts `line` in its place by cost. The same pieces in another order would fill the beam with duplicates. */
function insertByCost(beam: Line[], line: Line, width: number): void {
  const duplicate = beam.findIndex(
    ({ spare, stack }) =>
      spare === line.spare && stack.every((column, x) => column === line.stack[x]),
  );
  if (duplicate >= 0 && beam[duplicate]!.cost <= line.cost) return;
  let rank = duplicate >= 0 ? duplicate : Math.min(beam.length, width - 1);
  for (; rank > 0 && beam[rank - 1]!.cost > line.cost; rank--) beam[rank] = beam[rank - 1]!;
  beam[rank] = line;
}
