// Perfect play, for when the layouts are few enough to list. A position is the set of layouts that
// still fit, and its value is how many of them the best play wins. Revealing a cell splits the set
// by the number shown, and loses the layouts with a mine there.
import { createRandom } from '@recreo/core';
import type { Budget } from './budget';
import type { Grid } from '../grid';

/** What a cell shows in a layout where it is a mine. */
const MINE = 9;
/** Reading this many cells of layouts takes about one step of counting. */
const READS_A_STEP = 16;
/** 2 to the 40th, so that a sum of thousands of keys stays exact. */
const KEY_RANGE = 0x10000000000;

/** A cell that can show more than one number, and the layouts in which it is safe. */
interface Choice {
  readonly cell: number;
  readonly survivors: number;
}

/** The best cell to reveal, and how many of the layouts are then won. */
export interface Solution {
  readonly cell: number;
  readonly wins: number;
}

/** Solves a position whose unknown `cells` touch no unknown cell but each other. */
export function solveEndgame(
  grid: Grid,
  cells: readonly number[],
  layouts: readonly (readonly number[])[],
  budget: Budget,
): Solution {
  const search = new Search(tabulate(grid, cells, layouts), layouts.length, budget);
  const { cell, wins } = search.solve([...cells.keys()], [...layouts.keys()]);
  return { cell: cells[cell]!, wins };
}

/** What each cell shows in each layout, a cell after another. */
function tabulate(grid: Grid, cells: readonly number[], layouts: readonly (readonly number[])[]) {
  const indexes = new Map(cells.map((cell, index) => [cell, index]));
  const neighbours = cells.map((cell) =>
    grid.around[cell]!.map((offset) => indexes.get(cell + offset) ?? -1).filter(
      (index) => index >= 0,
    ),
  );
  const shown = new Uint8Array(cells.length * layouts.length);
  layouts.forEach((layout, at) => {
    const mines = layout.map((cell) => indexes.get(cell)!);
    for (const mine of mines)
      for (const cell of neighbours[mine]!) shown[cell * layouts.length + at]!++;
    for (const mine of mines) shown[mine * layouts.length + at] = MINE;
  });
  return shown;
}

class Search {
  /** A random key for each layout. A set is known by the sum of its keys. */
  private readonly keys: number[];
  /** The value of each set that was searched or, negated, a bound that it does not exceed. */
  private readonly values = new Map<number, number>();

  constructor(
    private readonly shown: Uint8Array,
    private readonly layoutCount: number,
    private readonly budget: Budget,
  ) {
    const random = createRandom(0);
    this.keys = Array.from({ length: layoutCount }, () => Math.floor(random.float() * KEY_RANGE));
  }

  solve(cells: readonly number[], layouts: readonly number[]): Solution {
    const choices = this.listChoices(cells, layouts);
    if (choices.length > 0) return this.choose(choices, layouts, 0);
    // Nothing can be learned, so any one layout is as good a bet as another.
    return { cell: cells.find((cell) => this.shown[cell * this.layoutCount] !== MINE)!, wins: 1 };
  }

  /** The value of a set if it is above `floor`, and otherwise a bound of at most `floor`. */
  private valueOf(cells: readonly number[], layouts: readonly number[], floor: number): number {
    if (layouts.length === 1 || layouts.length <= floor) return layouts.length;
    let key = 0;
    for (const layout of layouts) key += this.keys[layout]!;
    const known = this.values.get(key);
    if (known !== undefined && (known > 0 || -known <= floor)) return Math.abs(known);

    const { wins } = this.choose(this.listChoices(cells, layouts), layouts, Math.max(floor, 1));
    this.values.set(key, wins > floor ? wins : -wins);
    return wins;
  }

  /** The best choice, if it wins more than `floor`. */
  private choose(choices: readonly Choice[], layouts: readonly number[], floor: number): Solution {
    const cells = choices.map(({ cell }) => cell);
    let best = { cell: -1, wins: floor };
    for (const { cell, survivors } of choices) {
      if (survivors <= best.wins) break;
      // The bound falls to the true value as the parts are searched.
      let bound = survivors;
      for (const part of this.split(layouts, cell)) {
        const others = bound - part.length;
        bound = others + this.valueOf(cells, part, best.wins - others);
        if (bound <= best.wins) break;
      }
      if (bound > best.wins) best = { cell, wins: bound };
      // Revealing a safe cell first is never worse, so the other choices need no search.
      if (survivors === layouts.length) break;
    }
    return best;
  }

  /** The cells that are worth revealing, safest first. One that can show only one number is not. */
  private listChoices(cells: readonly number[], layouts: readonly number[]): Choice[] {
    const { shown, layoutCount } = this;
    this.budget.spend(cells.length * (1 + layouts.length / READS_A_STEP));
    const choices: Choice[] = [];
    for (const cell of cells) {
      const start = cell * layoutCount;
      let seen = 0;
      let mines = 0;
      for (let i = 0; i < layouts.length; i++) {
        const bit = 1 << shown[start + layouts[i]!]!;
        seen |= bit;
        mines += bit >> MINE;
      }
      const numbers = seen & ~(1 << MINE);
      if ((numbers & (numbers - 1)) === 0) continue;
      insertSorted(choices, { cell, survivors: layouts.length - mines });
    }
    return choices;
  }

  /** The layouts in which `cell` is safe, by the number that it shows. */
  private split(layouts: readonly number[], cell: number): number[][] {
    const parts: number[][] = [];
    const byNumber = new Array<number[] | undefined>(MINE);
    for (const layout of layouts) {
      const number = this.shown[cell * this.layoutCount + layout]!;
      if (number === MINE) continue;
      const part = byNumber[number];
      if (part) part.push(layout);
      else parts.push((byNumber[number] = [layout]));
    }
    return parts;
  }
}

/** On lists this short and so nearly in order, it is several times as fast as `sort`. */
function insertSorted(choices: Choice[], choice: Choice): void {
  let at = choices.length;
  for (; at > 0 && choices[at - 1]!.survivors < choice.survivors; at--)
    choices[at] = choices[at - 1]!;
  choices[at] = choice;
}
