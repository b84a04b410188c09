/**
 * An element for a game of your own: `defineElement`, and the parts that a view is built from.
 *
 * @module @recreo/elements/authoring
 */
export { signal, type Signal } from '@preact/signals-core';
export type { Config, GameElement, Mounted, OwnSettings } from './api';
export { createCanvas, type Canvas, type Frame } from './canvas';
export { legible, type ColorName, type Colors } from './colors';
export type { CommandOf, GameDefinition, Host, LabelsOf, Sound } from './definition';
export { fill, h, type Child, type Listeners, type Props, type Styles, type Text } from './dom';
export { defineElement } from './element';
export {
  createGrid,
  GRID_KEYS,
  type Grid,
  type GridCommand,
  type GridFrame,
  type GridOptions,
} from './grid';
export type { CommonLabels } from './labels';
export { pointerPosition, type PressHandlers } from './pointer';
export { listen, memo, onCleanup, watch, type EventMap, type Live } from './scope';
export {
  drawTile,
  type Motif,
  type Outline,
  type Tile,
  type TileHook,
  type TileLook,
} from './tiles';
export type { Tiling } from './tiling';
export { overlay } from './overlay';
export { button, stats, type ButtonOptions, type Icon } from './widgets';
