// Makes a deal clearable by deduction. A player who never guesses plays it, and wherever that player
// is stuck a mine is moved away. A move changes numbers that earlier reasoning may have rested on,
// so the board is played again from the first click, until it is cleared with no mine moved.
import { GameError, type Random } from '@recreo/core';
import { Deduction, FLAGGED, OPEN, UNKNOWN } from './deduction';
import type { Grid } from './grid';

/** A deal in the making. */
export interface Minefield {
  readonly grid: Grid;
  readonly isMine: Uint8Array;
  /** The cell of the first reveal. */
  readonly first: number;
  /** The cells where the first-click rule allows a mine. */
  readonly sites: readonly number[];
}

const WORK_A_CELL = 5000;
const MAX_WORK = 50_000_000;
/** Passing over this many cells in a search is about one step of deduction. */
const SCANS_A_STEP = 8;
/** How many sites are drawn in the hope of one that no number touches. */
const DRAWS = 12;

/** The most steps of deduction that a deal on a board of this many cells may take. */
export const noGuessBudget = (area: number): number => Math.min(area * WORK_A_CELL, MAX_WORK);

/** Moves mines until deduction clears the board, or throws once the budget is spent. */
export function removeGuesses(field: Minefield, random: Random): void {
  const { grid, isMine, first } = field;
  const cells = grid.cells();
  let budget = noGuessBudget(cells.length);
  for (let moved = true; moved;) {
    moved = false;
    const game = new Deduction(grid, cells, isMine);
    game.decide(first);
    while (!game.advance()) {
      if (game.work > budget) {
        const message = `No board of ${grid.rows} × ${grid.columns} with so many mines was found that needs no guess. Try fewer mines.`;
        throw new GameError('over-budget', message);
      }
      moveMine(field, game, random);
      moved = true;
    }
    budget -= game.work;
  }
}

function moveMine(field: Minefield, game: Deduction, random: Random): void {
  const { grid, isMine, sites } = field;
  const { known, unknownAround } = game;
  const touchesNumber = (cell: number) => grid.around.some((step) => known[cell + step] === OPEN);
  const find = (suits: (cell: number) => boolean) => {
    const start = random.int(sites.length);
    for (let i = 0; i < sites.length; i++) {
      if (i % SCANS_A_STEP === 0) game.work++;
      const cell = sites[(start + i) % sites.length]!;
      if (suits(cell)) return cell;
    }
    return undefined;
  };

  // A mine that the numbers cannot place or, if there is none, one that walls off the unknown.
  const from =
    find((cell) => known[cell] === UNKNOWN && isMine[cell] === 1 && touchesNumber(cell)) ??
    find((cell) => known[cell] === FLAGGED && unknownAround[cell]! > 0)!;

  // Out of sight, the mine spoils no reasoning.
  let to = from;
  for (let draw = 0; draw < DRAWS; draw++) {
    const cell = random.pick(sites);
    if (isMine[cell]) continue;
    to = cell;
    if (known[cell] === UNKNOWN && !touchesNumber(cell)) break;
  }
  game.work += DRAWS;
  game.setMine(from, 0);
  game.setMine(to, 1);
}
