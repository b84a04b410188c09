// What our own elements and the arcade have beyond `authoring`: our art, and small helpers that a
// game can do without. None of it is published, so that it can change.
export { playOrRestart } from '../authoring/behavior';
export { drawOn, fitInto, prefersReducedMotion } from '../authoring/canvas';
export { colorProperties, colorsOf } from '../authoring/colors';
export { COMMON_LABELS, formatNumberIn, formatTimeIn } from '../authoring/labels';
export { onHold } from '../authoring/pointer';
export { delay, read, scope } from '../authoring/scope';
export { checkFunction } from '../authoring/settings';
export { drawOrDelegate, roundedSquare } from '../authoring/tiles';
export { icon, panel } from '../authoring/widgets';
export { keyLabel, keyName } from '../keyboard';
export * as icons from './icons';
export { TILE_COLORS } from './motifs';
