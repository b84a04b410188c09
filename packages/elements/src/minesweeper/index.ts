/**
 * Minesweeper in any page: `draw` for a view, `mount`, and `<recreo-minesweeper>`, which this
 * import registers.
 *
 * @module @recreo/elements/minesweeper
 */
import { randomSeed } from '@recreo/core';
import { checkBoolean } from '@recreo/core/authoring';
import { engine, VARIANTS, type Options } from '@recreo/minesweeper';
import { defineElement, GRID_KEYS, type GameDefinition } from '../authoring';
import { checkFunction } from '../shared';
import type { Bot } from '../types';
import type { MinesweeperConfig, MinesweeperElement } from './config';
import { paintFitted } from './draw';
import { render } from './render';
import { LABELS } from './labels';
import styles from './minesweeper.css?inline';

export { annotateReplay, type Annotations } from './annotations';
export type {
  MinesweeperCommand,
  MinesweeperConfig,
  MinesweeperElement,
  Question,
  Solve,
} from './config';
export { draw, type Marks } from './draw';
export { LABELS, type MinesweeperLabels } from './labels';

declare global {
  interface HTMLElementTagNameMap {
    'recreo-minesweeper': MinesweeperElement;
  }
}

const definition: GameDefinition<typeof engine, MinesweeperConfig> = {
  engine,
  accent: 'orange',
  styles,
  labels: LABELS,
  loadTranslations: async () => (await import('./translations')).minesweeper,
  parts: ['mines', 'time', 'flagMode', 'wholeBoard'],
  settings: {
    hints: checkBoolean,
    odds: checkBoolean,
    explainLoss: checkBoolean,
    solve: checkFunction,
  },
  keys: { ...GRID_KEYS, reveal: ['Enter', 'Space'], flag: ['f'], hint: ['h'] },
  movesPerSecond: 4,
  completeOptions,
  loadBot,
  loadPredictor: async () => (await import('@recreo/minesweeper/predict')).predict,
  paint: (frame, { view }) => paintFitted(frame, view),
  render,
};

/** An easy board if no size is given, and with a clock if nothing at all is. */
function completeOptions(given: Partial<Options>): Options {
  if ('layout' in given) return given as Options;
  const sized = ['difficulty', 'rows', 'columns', 'mines', 'shape'].some((name) => name in given);
  const { seed = randomSeed() } = given as { seed?: string };
  return {
    ...(!sized && { difficulty: 'easy' }),
    ...(Object.keys(given).length === 0 && { variant: VARIANTS.timed }),
    ...given,
    seed,
  } as Options;
}

/** Imports the bot that `autoplay` uses, for `controller.setBot`. */
export async function loadBot(): Promise<Bot<typeof engine>> {
  const { player } = await import('./solver');
  // One move at a time, so that it can be followed.
  return (options) => (seen, actions) => [player(options)(seen, actions)].flat().slice(0, 1);
}

/** Puts a game at the end of `parent`. */
export const mount = defineElement('recreo-minesweeper', definition);
