// What the two entries that register `<recreo-life>` share.
import { randomSeed } from '@recreo/core';
import type { engine, Options, State, View } from '@recreo/life';
import { type Colors, type GameDefinition, type GameElement, type OwnSettings } from '../authoring';
import { drawOn } from '../shared';
import { KEYS, SETTINGS, type LifeConfig } from './config';
import { LABELS } from './labels';
import styles from './life.css?inline';
import { GENERATIONS_A_SECOND } from './pace';
import { render } from './render';
import type { WorkerLoader } from './runner';
import { paintWhole } from './screen';
import { deferTicks } from './timeline';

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

/** The element of an engine, and of a worker that has the same rules. */
export const definitionOf = (
  life: typeof engine,
  loadWorker: WorkerLoader,
): GameDefinition<typeof engine, LifeConfig> => ({
  engine: deferTicks(life),
  styles,
  render: (host) => render(host, loadWorker),
  completeOptions,
  accent: 'green',
  labels: LABELS,
  loadTranslations: async () => (await import('./translations')).life,
  parts: ['generation', 'live', 'dead', 'speed', 'marked', 'slider', 'state'],
  settings: SETTINGS,
  keys: KEYS,
  clock: () => 'real-time',
  ticksPerSecond: GENERATIONS_A_SECOND,
  runsUnattended: true,
  paint: (frame, { shown }) => paintWhole(frame, shown.state, shown.options),
});

/** Draws a whole grid, or the plane's live cells. It takes a state, since Life's view has no cells. */
export function draw(context: CanvasRenderingContext2D, state: State, colors: Colors = {}): void {
  drawOn(context, colors, (frame) => paintWhole(frame, state, state));
}
