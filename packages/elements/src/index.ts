/**
 * What every game needs between its engine and a screen: a controller with no DOM, the loop that
 * drives it, and key binding. Each game's element is under its own name, such as `/tetris`.
 *
 * @module @recreo/elements
 */
export { createController } from './controller';
export { bindKeys, type KeyBinding, type KeyBindings, type KeyOptions } from './keyboard';
export { runLoop } from './loop';
export type { Config, GameElement, GameEventMap, Mounted, OwnSettings } from './authoring/api';
export type { ColorName, Colors } from './authoring/colors';
export type { CommonLabels } from './authoring/labels';
export type { Tile, TileHook } from './authoring/tiles';
export type { RoomLabels } from './room/labels';
export type * from './types';
