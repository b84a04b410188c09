/**
 * Life in a page, with every family of rules and every grid. Importing it registers
 * `<recreo-life>`, so a page imports either this or `@recreo/elements/life`.
 *
 * @module @recreo/elements/life-extended
 */
import { engine } from '@recreo/life/extended';
import { defineElement } from '../authoring';
import { definitionOf } from '../life/element';

export type { LifeCommand, LifeConfig, LifeTool } from '../life/config';
export { formatCount, LABELS, type LifeLabels } from '../life/labels';
export { draw, type LifeElement } from '../life/element';
export { drawThumbnail } from '../life/thumbnail';

/** Puts a game at the end of `parent`. */
export const mount = defineElement(
  'recreo-life',
  definitionOf(engine, () => import('./worker?worker&inline')),
);
