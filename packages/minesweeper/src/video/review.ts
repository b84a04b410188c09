// Each reveal of a game, judged by what the player could know at the time.
import type { Position, Replay } from '@recreo/core';
import { checkInteger, checkOptions, mistake } from '@recreo/core/authoring';
import { areaOf, FLAG, MINE } from '../board';
import { withMark } from '../draft';
import { gridOf, positionOf, type Grid } from '../grid';
import { chordTargets } from '../reveal';
import { attempt, DEFAULT_BUDGET, type SolverOptions } from '../solver/budget';
import { Field, UNKNOWN } from '../solver/field';
import { findLayouts } from '../solver/layout-set';
import { certainCells, findRisks, riskByCell } from '../solver/risks';
import type { Board, State } from '../types';
import { movesOf, replayOf, type PlayedMove } from './moves';
import type { Video } from './types';

/** A reveal or a chord that opened something. */
export interface ReviewedMove extends Position {
  readonly type: 'reveal' | 'chord';
  /** Its place in the replay's `actions`. */
  readonly index: number;
  /** For `jumpTo`, to show the replay's session just before it. */
  readonly move: number;
  /** The clock at the time, if the game has one. */
  readonly ticks?: number;
  /**
   * `first` opens the game, and is not judged. `certain` could not fail. A guess is `forced` if no
   * cell was safe, and `needless` if one was. `unknown` is past the budget.
   */
  readonly verdict: 'first' | 'certain' | 'forced' | 'needless' | 'unknown';
  /** The exact chance that it would set off a mine: null for `first` and `unknown`. */
  readonly risk: number | null;
  /** The nearest of the cells with the least chance of a mine, if that was less than `risk`. */
  readonly safest?: Position & { readonly risk: number };
  /** Whether it did set off a mine. */
  readonly exploded: boolean;
}

/** What `review` finds. */
export interface Review {
  readonly moves: readonly ReviewedMove[];
  /** How many moves have each verdict. */
  readonly counts: Readonly<Record<ReviewedMove['verdict'], number>>;
  /** The chance of living through all the guesses: null if any move is `unknown`. */
  readonly survival: number | null;
}

/** What `review` can be told. Its `budget` is for each position. */
export interface ReviewOptions extends SolverOptions {
  /** Called after each move, with the share of the replay that is done, up to 1. */
  readonly onProgress?: (done: number) => void;
}

/** A whole review may spend this many budgets, where reading a cell is a step too. */
const BUDGETS_A_REVIEW = 100;

/** Chances that differ by less than this share are equal, but for rounding. */
const ROUNDING = 1e-12;

type Judgement = Pick<ReviewedMove, 'verdict' | 'risk' | 'safest'>;

const CERTAIN: Judgement = { verdict: 'certain', risk: 0 };
const UNKNOWN_VERDICT: Judgement = { verdict: 'unknown', risk: null };

/**
 * Says of each reveal and chord whether it was certain, a forced guess or a needless one, with its
 * chance. As in the solver, every layout that fits is equally likely and a flag proves nothing.
 *
 * @throws as `fromReplay` does, if the replay does not verify.
 */
export function review(game: Replay | Video, options: ReviewOptions = {}): Review {
  const { budget = DEFAULT_BUDGET } = checkOptions(options, ['budget', 'onProgress']);
  const steps = checkInteger('budget', budget, 0, Number.MAX_SAFE_INTEGER);
  const { onProgress = () => undefined } = options;
  if (typeof onProgress !== 'function')
    throw mistake('invalid-options', 'onProgress', 'a function', onProgress);
  const { replay, end } = replayOf(game);
  const judge = new Judge(gridOf(end.board, end.variant), steps);
  const moves: ReviewedMove[] = [];
  const counts = { first: 0, certain: 0, forced: 0, needless: 0, unknown: 0 };
  for (const played of movesOf(replay)) {
    const { action, index, move, before, after } = played;
    if (action.type === 'flag' || after === before) continue;
    const { type, row, column } = action;
    const judgement = judge.judge(played);
    const clock = before.ticks === undefined ? {} : { ticks: before.ticks };
    const exploded = after.status === 'lost';
    moves.push({ type, row, column, index, move, ...clock, ...judgement, exploded });
    counts[judgement.verdict]++;
    onProgress((index + 1) / replay.actions.length);
  }
  const survival = moves.reduce((chance, { risk }) => chance * (1 - (risk ?? 0)), 1);
  return { moves, counts, survival: counts.unknown > 0 ? null : survival };
}

/** Judges the moves of one game, in their order. */
class Judge {
  /** A cell that was once certain stays so, and most moves need no new look at the board. */
  private readonly isSafe: Uint8Array;
  private stepsLeft: number;

  constructor(
    private readonly grid: Grid,
    private readonly budget: number,
  ) {
    this.isSafe = new Uint8Array(grid.length);
    this.stepsLeft = BUDGETS_A_REVIEW * budget;
  }

  judge({ action, before }: PlayedMove): Judgement {
    if (before.revealed === 0) return { verdict: 'first', risk: null };
    const { grid, isSafe } = this;
    const targets = action.type === 'chord' ? chordTargets(before.board, grid, action) : [action];
    const isCertain = () => targets.every(({ row, column }) => isSafe[grid.cellAt(row, column)]);
    if (isCertain()) return CERTAIN;

    const field = this.read(before, before.board);
    if (!field) return UNKNOWN_VERDICT;
    for (const cell of field.safe) isSafe[cell] = 1;
    if (isCertain()) return CERTAIN;

    const risks = this.count(field);
    if (!risks) return UNKNOWN_VERDICT;
    for (const cell of certainCells(field, risks, 0)) isSafe[cell] = 1;
    if (isCertain()) return CERTAIN;

    const byCell = riskByCell(field, risks);
    const risk =
      action.type === 'chord'
        ? this.chordRisk(before, action, byCell)
        : byCell[grid.cellAt(action.row, action.column)]!;
    if (risk === undefined) return UNKNOWN_VERDICT;
    const safest = findSafest(field, byCell, action);
    const verdict = safest.risk === 0 ? 'needless' : 'forced';
    return { verdict, risk, ...(safest.risk * (1 + ROUNDING) < risk && { safest }) };
  }

  /**
   * A chord is safe just when all its flags are right. Their chances depend on each other, so each
   * is counted with those before it shown as mines.
   */
  private chordRisk(state: State, center: Position, risks: Float64Array): number | undefined {
    const riskAt = (byCell: Float64Array, { row, column }: Position) =>
      byCell[this.grid.cellAt(row, column)]!;
    const flags = this.grid.find(state.board, center, (mark) => mark === FLAG);
    const [first, ...others] = flags.filter((flag) => riskAt(risks, flag) < 1);
    let { board } = state;
    let shown = first!;
    let allRight = riskAt(risks, shown);
    for (const flag of others) {
      if (allRight === 0) break;
      board = withMark(board, shown.row, shown.column, MINE);
      const field = this.read(state, board);
      const given = field && this.count(field);
      if (!given) return undefined;
      allRight *= riskAt(riskByCell(field, given), flag);
      shown = flag;
    }
    return 1 - allRight;
  }

  private read({ mines, variant }: State, rows: Board): Field | undefined {
    this.stepsLeft -= areaOf(rows);
    return this.stepsLeft < 0 ? undefined : new Field({ rows, mines, ...(variant && { variant }) });
  }

  private count(field: Field) {
    return attempt(this.budget, (budget) => {
      try {
        return findRisks(findLayouts(field, budget));
      } finally {
        this.stepsLeft -= budget.spent;
      }
    });
  }
}

function findSafest(field: Field, risks: Float64Array, from: Position) {
  const hidden = [...field.safe, ...field.cellsThatAre(UNKNOWN)];
  const least = hidden.reduce((risk, cell) => Math.min(risk, risks[cell]!), 1);
  const away = ({ row, column }: Position) =>
    Math.abs(row - from.row) + Math.abs(column - from.column);
  return hidden
    .filter((cell) => risks[cell]! <= least * (1 + ROUNDING))
    .map((cell) => ({ ...positionOf(field.grid, cell), risk: risks[cell]! }))
    .reduce((nearest, next) => (away(next) < away(nearest) ? next : nearest));
}
