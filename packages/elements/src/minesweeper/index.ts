/**
 * Minesweeper in any page: `draw` for a view, `mount`, and `<recreo-minesweeper>`, which this
 * import registers.
 *
 * @module @recreo/elements/minesweeper
 */
import { defineElement, mountGame, type GameElement, type Mounted } from '../shared';
import type { Game, MinesweeperConfig } from './config';
import { definition } from './definition';

export type { MinesweeperCommand, MinesweeperConfig, Question, Solve } from './config';
export { draw, type Marks } from './draw';
export { LABELS, type MinesweeperLabels } from './labels';

/** `<recreo-minesweeper>`. Its slots are `header`, `ending`, and the unnamed one below the board. */
export type MinesweeperElement = GameElement<Game, MinesweeperConfig>;

declare global {
  interface HTMLElementTagNameMap {
    'recreo-minesweeper': MinesweeperElement;
  }
}

/** Puts a game at the end of `parent`. */
export function mount(
  parent: Element,
  config?: MinesweeperConfig,
): Mounted<Game, MinesweeperConfig> {
  return mountGame(definition, parent, config);
}

defineElement('recreo-minesweeper', definition);
