import type { engine } from '@recreo/arkanoid';
import type { Config, Host } from '../authoring';
import type { ArkanoidLabels } from './labels';

/** What the keys do. `fire` serves, lets go or shoots, and `start` also plays again. */
export type ArkanoidCommand = 'left' | 'right' | 'fire' | 'start';

/** The settings of `mount` and of the element. */
export interface ArkanoidConfig extends Config<typeof engine, ArkanoidLabels, ArkanoidCommand> {
  /** A line to write under the score when the player's game is over, such as "A new best!". */
  readonly verdict?: string | undefined;
}

export type ArkanoidHost = Host<typeof engine, ArkanoidConfig>;

export const KEYS = {
  left: ['ArrowLeft', 'a'],
  right: ['ArrowRight', 'd'],
  fire: ['Space', 'ArrowUp'],
  start: ['Enter'],
  pause: ['p', 'Escape'],
};
