/**
 * Life in a page. Importing it registers `<recreo-life>`.
 *
 * @module @recreo/elements/life
 */
import { engine } from '@recreo/life';
import { defineElement } from '../authoring';
import { definitionOf } from './element';

export type { LifeCommand, LifeConfig, LifeTool } from './config';
export { formatCount, LABELS, type LifeLabels } from './labels';
export { draw, type LifeElement } from './element';
export { drawThumbnail } from './thumbnail';

/** Puts a game at the end of `parent`. */
export const mount = defineElement(
  'recreo-life',
  definitionOf(engine, () => import('./worker?worker&inline')),
);
