// Makes a deal clearable by deduction. A player who never guesses plays it, and wherever that player
// is stuck a mine is moved away. A move changes numbers that earlier reasoning may have rested on,
// so the board is played again from the first click, until it is cleared with no mine moved.
import { GameError, type Random } from '@recreo/core';
import { Deduction, FLAGGED, OPEN, UNKNOWN } from './deduction';
import type { Grid } from './grid';

/** A deal whose mines can still be moved. */
export interface Minefield {
  readonly grid: Grid;
  readonly isMine: Uint8Array;
  /** The cell of the first reveal. */
  readonly first: number;
  /** The cells where the first-click rule allows a mine. */
  readonly sites: readonly number[];
}

const WORK_A_CELL = 5000;
const MAX_WORK = 20_000_000;
/** Passing over this many cells in a search is about one step of deduction. */
const SCANS_A_STEP = 16;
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
  const from = pickUnplacedMine(field, game, random) ?? pickWall(game, random);
  const to = pickSite(field, game, random) ?? from;
  game.setMine(from, 0);
  game.setMine(to, 1);
}

/** A mine beside a number on which the player is stuck. */
function pickUnplacedMine({ isMine }: Minefield, game: Deduction, random: Random) {
  const { stuck } = game;
  while (stuck.length > 0) {
    const at = random.int(stuck.length);
    const number = stuck[at]!;
    if (game.isUnfinished(number)) {
      return random.pick(game.unknownNeighbors(number).filter((cell) => isMine[cell]));
    }
    stuck[at] = stuck.at(-1)!;
    stuck.pop();
  }
  return undefined;
}

/** With no number left unfinished, the unknown cells lie behind a wall of flags. */
function pickWall(game: Deduction, random: Random): number {
  const { known, unknownAround } = game;
  let cell = random.int(known.length);
  while (known[cell] !== FLAGGED || unknownAround[cell] === 0) {
    cell = (cell + 1) % known.length;
    game.work += 1 / SCANS_A_STEP;
  }
  return cell;
}

/** A place for a mine: out of sight of the numbers if one is found, where it spoils no reasoning. */
function pickSite({ grid, isMine, sites }: Minefield, game: Deduction, random: Random) {
  const { known } = game;
  let site: number | undefined;
  for (let draw = 0; draw < DRAWS; draw++) {
    game.work++;
    const cell = random.pick(sites);
    if (isMine[cell]) continue;
    site = cell;
    if (known[cell] === UNKNOWN && grid.neighborsWith(known, OPEN, cell).length === 0) break;
  }
  return site;
}
