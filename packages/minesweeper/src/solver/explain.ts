// Says why a cell is certain. A proof is a set of numbers that decide the cell when every other
// number is ignored. The simplest kinds are tried first. Failing those, numbers are taken outwards
// from the cell until they prove it, and then left out, the farthest first, while the rest still do.
import type { Position } from '@recreo/core';
import { checkPosition } from '@recreo/core/authoring';
import { widthOf } from '../board';
import { positionOf } from '../grid';
import { checkPuzzle } from '../puzzle';
import type { Puzzle } from '../types';
import { budgetOf, type SolverOptions } from './budget';
import { consequencesOf } from './consequences';
import { Field } from './field';
import { findLayouts, type Totals } from './layout-set';
import { readNumbers, type NumberClue, type Numbers } from './numbers';
import { findRisks, riskByCell } from './risks';

/** Why a cell is certainly safe, or certainly a mine. Its lists are in reading order. */
export interface Explanation {
  /** Whether the cell is a mine. */
  readonly mine: boolean;
  /** The reasoning. It is `mine-counter`, which uses the total of mines, only if no other would do. */
  readonly kind: 'one-number' | 'two-numbers' | 'longer-count' | 'mine-counter';
  /** The numbers that prove it. Without any one of them, the rest do not. */
  readonly numbers: readonly Position[];
  /** The other cells around those numbers that the same reasoning shows to be mines. */
  readonly mines: readonly Position[];
  /** And those that it shows to be safe. */
  readonly safe: readonly Position[];
}

type Proof = readonly NumberClue[];
type Proves = (numbers: Proof) => boolean;

/**
 * Why a hidden cell is certainly safe or a mine, or null if it is neither or is not hidden. Flags
 * are read as hidden cells, so a proof never rests on one.
 *
 * @throws `impossible` if no layout fits, and `over-budget` if the search takes too long.
 */
export function explain(
  position: Puzzle,
  cell: Position,
  options: SolverOptions = {},
): Explanation | null {
  const budget = budgetOf(options);
  const puzzle = checkPuzzle(position);
  checkPosition(cell, puzzle.rows.length, widthOf(puzzle.rows));
  const field = new Field(puzzle);
  const { grid } = field;
  const target = grid.cellAt(cell.row, cell.column);
  const risk = riskByCell(field, findRisks(findLayouts(field, budget)))[target];
  const numbers = readNumbers(puzzle, grid);
  if (!numbers.isHidden(target) || (risk !== 0 && risk !== 1)) return null;

  const provesWith = (totals?: Totals) => (proof: Proof) =>
    consequencesOf(proof, totals, budget)(target) !== undefined;
  const alone = provesWith();
  const local =
    shortProofs(numbers, target).find(alone) ?? growProof(numbers.outwardsFrom(target), alone);
  const totals = local ? undefined : numbers.countHidden();
  const proof = local ?? prune(numbers.largestFirst(), provesWith(totals));

  const verdicts = consequencesOf(proof, totals, budget);
  const around = [...new Set(proof.flatMap(({ cells }) => cells))].filter((at) => at !== target);
  const positionsOf = (cells: number[]) =>
    cells.sort((a, b) => a - b).map((at) => positionOf(grid, at));
  return {
    mine: risk === 1,
    kind: local ? (SHORT_KINDS[proof.length - 1] ?? 'longer-count') : 'mine-counter',
    numbers: positionsOf(proof.map(({ at }) => at)),
    mines: positionsOf(around.filter((at) => verdicts(at) === true)),
    safe: positionsOf(around.filter((at) => verdicts(at) === false)),
  };
}

const SHORT_KINDS = ['one-number', 'two-numbers'] as const;

/** Each number beside the cell, and then each with another that shares a hidden cell with it. */
function shortProofs(numbers: Numbers, cell: number): Proof[] {
  const beside = numbers.around(cell);
  const pairs = beside.flatMap((first) => {
    const others = new Set(first.cells.flatMap((shared) => numbers.around(shared)));
    others.delete(first);
    return [...others].map((second) => [first, second]);
  });
  return [...beside.map((number) => [number]), ...pairs];
}

/** Takes twice as many numbers each time until they prove it, or gives nothing if all do not. */
function growProof(nearestFirst: Iterable<NumberClue>, proves: Proves): Proof | undefined {
  const taken: NumberClue[] = [];
  let nextTry = 4;
  for (const number of nearestFirst) {
    if (taken.push(number) < nextTry) continue;
    if (proves(taken)) return prune(taken, proves);
    nextTry *= 2;
  }
  return proves(taken) ? prune(taken, proves) : undefined;
}

/** Leaves out all that it can, from the end. Runs of needless numbers go in ever longer strides. */
function prune(proof: Proof, proves: Proves): Proof {
  const needed: NumberClue[] = [];
  for (let untried = proof.length, stride = 1; untried > 0;) {
    const kept = Math.max(untried - stride, 0);
    if (proves([...proof.slice(0, kept), ...needed])) {
      untried = kept;
      stride *= 2;
    } else if (untried - kept > 1) {
      stride = 1;
    } else {
      needed.push(proof[--untried]!);
    }
  }
  return needed;
}
