import type { Position } from '@recreo/core';
import type { engine } from '@recreo/samegame';
import type {
  CommonLabels,
  Config,
  GameElement,
  GridCommand,
  Host,
  OwnSettings,
} from '../authoring';
import type { SameGameLabels } from './labels';

/** What SameGame's keys do. */
export type SameGameCommand = GridCommand | 'remove' | 'removeLargest' | 'undo' | 'redo';

/** How SameGame is shown and played. */
export interface SameGameConfig extends Config<
  typeof engine,
  SameGameLabels & CommonLabels,
  SameGameCommand
> {
  /** Marks the block at this cell, such as a solver's first move, until the board changes. */
  readonly hint?: Position | undefined;
}

/** `<recreo-samegame>`. Its slots are `header`, `verdict`, `footer` and `moves`. */
export type SameGameElement = GameElement<typeof engine, SameGameConfig> &
  OwnSettings<SameGameConfig>;

export type SameGameHost = Host<typeof engine, SameGameConfig>;
