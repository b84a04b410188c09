/**
 * SameGame in a page: `draw` paints a view, `mount` makes it playable, and importing this module
 * registers `<recreo-samegame>`.
 *
 * @module @recreo/elements/samegame
 */
import { randomSeed } from '@recreo/core';
import { engine, type Options, type View } from '@recreo/samegame';
import { defineElement, drawOn, GRID_KEYS, mountGame } from '../shared';
import type { Colors, GameDefinition, Mounted } from '../shared';
import { paintFitted } from './draw';
import { LABELS } from './labels';
import { render } from './render';
import styles from './samegame.css?inline';
import type { SameGameConfig, SameGameElement } from './types';

export { LABELS, type SameGameLabels } from './labels';
export type { SameGameCommand, SameGameConfig, SameGameElement } from './types';

const definition: GameDefinition<typeof engine, SameGameConfig> = {
  engine,
  accent: 'yellow',
  styles,
  labels: LABELS,
  keys: {
    ...GRID_KEYS,
    remove: ['Enter', 'Space'],
    removeLargest: ['l'],
    undo: ['u', 'Ctrl+z'],
    redo: ['r', 'Ctrl+y', 'Ctrl+Shift+z'],
  },
  movesPerSecond: 1.6,
  completeOptions,
  // The solver would cost more than the whole element, and a page can hand it to `setBot`.
  loadBot: () => Promise.resolve(() => () => ({ type: 'removeLargest' })),
  paint: (frame, { state }) => paintFitted(frame, state.board),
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

/** Puts a game at the end of `parent`. Without options it is a medium deal. */
export function mount(
  parent: Element,
  config?: SameGameConfig,
): Mounted<typeof engine, SameGameConfig> {
  return mountGame(definition, parent, config);
}

defineElement('recreo-samegame', definition);

declare global {
  interface HTMLElementTagNameMap {
    'recreo-samegame': SameGameElement;
  }
}
