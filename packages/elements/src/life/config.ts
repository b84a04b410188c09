import { checkBoolean, checkCount, oneOf, recordOf } from '@recreo/core/authoring';
import { initialize, type engine, type Pattern } from '@recreo/life';
import type { Config, Host } from '../authoring';
import type { LifeLabels } from './labels';

export const KEYS = {
  play: ['p', 'Space'],
  step: ['n'],
  restart: ['r'],
  slower: [','],
  faster: ['.'],
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  flip: ['Enter'],
  editorFlip: ['Space'],
  turn: ['t'],
  zoomIn: ['+', '='],
  zoomOut: ['-'],
  fit: ['f'],
};

/** What Life's keys do. `editorFlip` is a second `flip`, for when the game has no `play`. */
export type LifeCommand = keyof typeof KEYS;

/** What a click or a drag does. */
export type LifeTool = 'draw' | 'stamp' | 'move';

/** The settings of `mount` and of the element. */
export interface LifeConfig extends Config<typeof engine, LifeLabels, LifeCommand> {
  /** `run` has the figures and the controls to play, `edit` only what an editor needs. `run` by default. */
  readonly controls?: 'run' | 'edit' | 'none';
  /** `draw` by default. Under any tool, two fingers or the right button move the picture. */
  readonly tool?: LifeTool;
  /** What the `stamp` tool places: a glider by default. */
  readonly stamp?: Pattern | string;
  /** On the plane, an area about the origin to mark out and keep in sight. */
  readonly plot?: { readonly width: number; readonly height: number } | undefined;
  /** Runs the generations in a worker, which is loaded only then. */
  readonly worker?: boolean;
}

export const SETTINGS = {
  controls: oneOf(['run', 'edit', 'none']),
  tool: oneOf(['draw', 'stamp', 'move']),
  stamp(_: string, pattern: unknown) {
    initialize({ pattern: pattern as Pattern });
    return pattern;
  },
  plot: recordOf({ width: checkCount, height: checkCount }),
  worker: checkBoolean,
};

export type LifeHost = Host<typeof engine, LifeConfig>;
