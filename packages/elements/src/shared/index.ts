// What the games' elements are built from. The arcade's `ui` builds its pages from the same parts;
// they are not published, so that they can change.
export { batch, computed, effect, signal, untracked, type Signal } from '@preact/signals-core';
export type { Config, GameElement, Mounted } from './api';
export {
  createSurface,
  drawOn,
  fitInto,
  prefersReducedMotion,
  type Frame,
  type Surface,
} from './canvas';
export { colorProperties, type ColorName, type Colors } from './colors';
export type { GameDefinition, Host } from './definition';
export { fill, h, type Child, type Text } from './dom';
export { defineElement } from './element';
export { formatNumberIn, formatTimeIn } from './format';
export { createGrid, GRID_KEYS, type Grid, type GridCommand, type GridFrame } from './grid';
export * as icons from './icons';
export { COMMON_LABELS, type CommonLabels } from './labels';
export { mountGame } from './mount';
export { onHold, onPress, pointerPosition } from './pointer';
export { delay, listen, memo, onCleanup, read, scope, watch, type Live } from './scope';
export { drawTile, GLAZES, type Motif, type TileLook } from './tiles';
export { button, icon, overlay, panel, stats, type ButtonOptions, type Icon } from './widgets';
