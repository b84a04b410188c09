// What the parts of the screen know of a game, which may be played alone or be one side of a match.
import type { AnyEngine } from '@recreo/core';
import {
  createKeyRepeat,
  type AnyMove,
  type engine,
  type GameEvent,
  type KeyRepeatOptions,
  type View,
} from '@recreo/tetris';
import type { Config, Host } from '../authoring';
import type { Change } from '../types';
import type { TetrisLabels } from './labels';

/** What the keys of a Tetris element do. `start` starts, resumes or plays again. */
export type TetrisCommand = AnyMove['type'] | 'start' | 'again';

export const KEYS = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  softDrop: ['ArrowDown'],
  hardDrop: ['Space'],
  rotateCw: ['ArrowUp', 'x'],
  rotateCcw: ['z'],
  rotate180: ['a'],
  hold: ['c'],
  pause: ['p', 'Escape'],
  start: ['Enter'],
  again: ['r'],
} as const;

export const PARTS = [
  'panel',
  'panel-title',
  'held',
  'next',
  'counts',
  'lines',
  'pieces',
  'perfectClears',
  'remaining',
  'time',
  'resume',
];

export const SETTINGS = {
  keyRepeat(_: string, value: unknown) {
    createKeyRepeat(value as KeyRepeatOptions);
    return { ...(value as KeyRepeatOptions) };
  },
};

/** The settings of `mount` and of the element. */
export interface TetrisConfig extends Config<typeof engine, TetrisLabels, TetrisCommand> {
  /** How fast a held key repeats, as `createKeyRepeat` takes it. */
  readonly keyRepeat?: KeyRepeatOptions;
}

export interface Seat extends Omit<
  Host<AnyEngine, Config<AnyEngine, TetrisLabels, TetrisCommand> & Pick<TetrisConfig, 'keyRepeat'>>,
  'onChange'
> {
  /** Whether the player is elsewhere, so that their next pieces are not known. */
  readonly isRemote?: boolean;
  view(this: void): View;
  play(this: void, move: AnyMove): void;
  /** Follows this player's events. */
  onChange(this: void, listener: (change: Change<GameEvent>) => void): void;
  /** The heading and the figure on the card of a game that is over. */
  verdict(this: void): readonly [heading: string, figure: string];
}
