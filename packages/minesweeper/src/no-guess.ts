// Makes a deal clearable by deduction. A player who never guesses plays it, and wherever that player
// is stuck a mine is moved away. A move changes numbers that earlier reasoning may have rested on,
// so the board is played again from the first click, until it is cleared with no mine moved.
import { GameError, type Random } from '@recreo/core';
import { Deduction, FLAGGED, OPEN, UNKNOWN } from './deduction';
import type { Grid } from './grid';
import { OFFSETS } from './neighbourhood';

/** A deal whose mines can still be moved. */
export interface Minefield {
  readonly grid: Grid;
  isMine: Uint8Array;
  readonly cells: readonly number[];
  /** The cell of the first reveal. */
  readonly first: number;
  /** The cells where the first-click rule allows a mine. */
  sites: number[];
  /** How many mines go on the sites. */
  mines: number;
}

const WORK_A_CELL = 5000;
const MAX_WORK = 20_000_000;
/** Passing over this many cells in a search is about one step of deduction. */
const SCANS_A_STEP = 16;
/** How many sites are drawn in the hope of one that no number touches. */
const DRAWS = 12;

/** The most steps of deduction that a deal on a board of this many cells may take. */
export const noGuessBudget = (area: number): number => Math.min(area * WORK_A_CELL, MAX_WORK);

/** Past this share of mines, deduction seldom clears a board. */
const CROWDED = 1 / 3;

/**
 * No number will ever tell of the islands, the cells that no chain of neighbours links to the first.
 * Only the mine counter can, so they get no mine or, if the rest would be crowded, nothing else.
 */
export function fillOrEmptyIslands(field: Minefield): void {
  const { grid, cells, first } = field;
  // A whole square board is all of a piece.
  if (grid.offsets === OFFSETS.square && cells.length === grid.rows * grid.columns) return;
  const isIsland = new Uint8Array(grid.length);
  for (const cell of cells) isIsland[cell] = 1;
  const islands = cells.length - grid.erase(isIsland, first);
  field.sites = field.sites.filter((cell) => !isIsland[cell]);
  if (field.mines >= islands && field.mines > field.sites.length * CROWDED) {
    field.mines -= islands;
    field.isMine = isIsland;
  }
  if (field.mines > field.sites.length) throw noneFound(grid);
}

function noneFound({ rows, columns }: Grid): GameError {
  const message = `No board of ${rows} × ${columns} with so many mines was found that needs no guess. Try fewer mines, or start elsewhere.`;
  return new GameError('over-budget', message);
}

/** Moves mines until deduction clears the board, or throws once the budget is spent. */
export function removeGuesses(field: Minefield, random: Random): void {
  const { grid, cells, isMine, first } = field;
  let budget = noGuessBudget(cells.length);
  for (let moved = true; moved;) {
    moved = false;
    const game = new Deduction(grid, cells, isMine);
    game.decide(first);
    while (!game.advance()) {
      if (game.work > budget) throw noneFound(grid);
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
      return random.pick(game.unknownNeighbours(number).filter((cell) => isMine[cell]));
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
    if (known[cell] === UNKNOWN && grid.neighboursWith(known, OPEN, cell).length === 0) break;
  }
  return site;
}
