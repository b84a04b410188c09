/**
 * Life in a page. Importing it registers `<recreo-life>`.
 *
 * @module @recreo/elements/life
 */
import { randomSeed } from '@recreo/core';
import type { Options, State, View } from '@recreo/life';
import {
  defineElement,
  type Colors,
  type GameDefinition,
  type GameElement,
  type OwnSettings,
} from '../authoring';
import { drawOn } from '../shared';
import { KEYS, LABELS, SETTINGS, type LifeConfig } from './config';
import styles from './life.css?inline';
import { GENERATIONS_A_SECOND } from './pace';
import { render } from './render';
import { paintWhole } from './screen';
import { engine } from './timeline';

export type { LifeCommand, LifeConfig, LifeTool } from './config';
export { formatCount, LABELS, type LifeLabels } from './config';
export { drawThumbnail } from './thumbnail';

/** `<recreo-life>`. Its slots `caption`, `board` and `tools` add to its figures, board and toolbar. */
export type LifeElement = GameElement<typeof engine, LifeConfig> & OwnSettings<LifeConfig>;

declare global {
  interface HTMLElementTagNameMap {
    'recreo-life': LifeElement;
  }
  interface HTMLElementEventMap {
    /** Life's element has drawn a generation. */
    'recreo-frame': CustomEvent<View>;
    /** A person has finished marking some of its cells. */
    'recreo-stroke': CustomEvent<undefined>;
  }
}

const SOUP = { density: 0.35, grid: { width: 72, height: 48, wrap: true } };

/** With no pattern it is a soup, on a torus unless the options give a grid. */
function completeOptions(given: Options = {}): Options {
  if (given.pattern !== undefined) return given;
  const hasGrid = 'width' in given || 'height' in given || String(given.rule).includes(':');
  return {
    ...(!hasGrid && SOUP.grid),
    density: SOUP.density,
    ...given,
    seed: given.seed ?? randomSeed(),
  };
}

const definition: GameDefinition<typeof engine, LifeConfig> = {
  engine,
  styles,
  render,
  completeOptions,
  accent: 'green',
  labels: LABELS,
  loadTranslations: async () => (await import('./translations')).life,
  parts: ['generation', 'live', 'dead', 'speed', 'marked', 'slider'],
  settings: SETTINGS,
  keys: KEYS,
  clock: () => 'real-time',
  ticksPerSecond: GENERATIONS_A_SECOND,
  runsUnattended: true,
  paint: (frame, { state, options }) => paintWhole(frame, state, options),
};

/** Draws a whole grid, or the plane's live cells. It takes a state, since Life's view has no cells. */
export function draw(context: CanvasRenderingContext2D, state: State, colors: Colors = {}): void {
  drawOn(context, colors, (frame) => paintWhole(frame, state, state));
}

/** Puts a game at the end of `parent`. */
export const mount = defineElement('recreo-life', definition);
