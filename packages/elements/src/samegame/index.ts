/**
 * SameGame in a page: `draw` paints a view, `mount` makes it playable, and importing this module
 * registers `<recreo-samegame>`.
 *
 * @module @recreo/elements/samegame
 */
import { randomSeed } from '@recreo/core';
import { checkCount, recordOf } from '@recreo/core/authoring';
import { engine, type Options, type View } from '@recreo/samegame';
import { defineElement, GRID_KEYS, type Colors, type GameDefinition } from '../authoring';
import { drawOn } from '../shared';
import type { Bot } from '../types';
import type { SameGameConfig, SameGameElement } from './config';
import { paintFitted } from './draw';
import { LABELS } from './labels';
import { render } from './render';
import styles from './samegame.css?inline';

export type { SameGameCommand, SameGameConfig, SameGameElement } from './config';
export { LABELS, type SameGameLabels } from './labels';

const definition: GameDefinition<typeof engine, SameGameConfig> = {
  engine,
  styles,
  labels: LABELS,
  loadTranslations: async () => (await import('./translations')).samegame,
  parts: ['score', 'tiles', 'scoring'],
  settings: { hint: recordOf({ row: checkCount, column: checkCount }) },
  keys: {
    ...GRID_KEYS,
    remove: ['Enter', 'Space'],
    removeLargest: ['l'],
    undo: ['u', 'Ctrl+z'],
    redo: ['r', 'Ctrl+y', 'Ctrl+Shift+z'],
  },
  movesPerSecond: 1.6,
  completeOptions,
  loadBot,
  loadPredictor: async () => (await import('@recreo/samegame/predict')).predict,
  paint: (frame, { view }) => paintFitted(frame, view.board),
  render,
};

function completeOptions(given: Partial<Options>): Options {
  if ('board' in given) return given as Options;
  const { seed = randomSeed() } = given as { seed?: string };
  const hasSize = 'difficulty' in given || 'rows' in given || 'columns' in given;
  return { ...(!hasSize && { difficulty: 'medium' }), ...given, seed } as Options;
}

/** Paints a view's board over the whole of a canvas. */
export function draw(context: CanvasRenderingContext2D, view: View, colors: Colors = {}): void {
  drawOn(context, colors, (frame) => paintFitted(frame, view.board));
}

/**
 * The bot that `autoplay` uses, for `controller.setBot`: it removes the largest block. The solver
 * would cost more than the whole element.
 */
export function loadBot(): Promise<Bot<typeof engine>> {
  return Promise.resolve(() => () => ({ type: 'removeLargest' }));
}

/** Puts a game at the end of `parent`. Without options it is a medium deal. */
export const mount = defineElement('recreo-samegame', definition);

declare global {
  interface HTMLElementTagNameMap {
    'recreo-samegame': SameGameElement;
  }
}
