import type { engine, View } from '@recreo/minesweeper';
import type * as solver from '@recreo/minesweeper/solver';
import type { Config, GameElement, GridCommand, Host, OwnSettings } from '../authoring';
import type { MinesweeperLabels } from './labels';

/** What the keys of the element do. */
export type MinesweeperCommand = GridCommand | 'reveal' | 'flag' | 'hint';

/** The functions of `@recreo/minesweeper/solver` that the element calls. */
export type Question = 'hint' | 'probabilities' | 'safeCells';

/** Calls one of the solver's functions on a view. `signal` says that the answer is no longer wanted. */
export type Solve = <Name extends Question>(
  name: Name,
  view: View,
  signal: AbortSignal,
) => Promise<ReturnType<(typeof solver)[Name]>>;

/** How the element is shown and played. A hint or the odds mark a game as assisted. */
export interface MinesweeperConfig extends Config<
  typeof engine,
  MinesweeperLabels,
  MinesweeperCommand
> {
  /** Offers a hint with its reason: true by default. */
  readonly hints?: boolean;
  /** Shows each cell's chance of a mine. */
  readonly odds?: boolean;
  /** Says after a loss whether there was a safe move, and shows it. */
  readonly explainLoss?: boolean;
  /** Runs the solver elsewhere, such as in a worker. By default it is imported at its first use. */
  readonly solve?: Solve;
}

/** `<recreo-minesweeper>`. Its slots are `header`, `ending`, and the unnamed one below the board. */
export type MinesweeperElement = GameElement<typeof engine, MinesweeperConfig> &
  OwnSettings<MinesweeperConfig>;

export type MinesweeperHost = Host<typeof engine, MinesweeperConfig>;
