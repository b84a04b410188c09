/**
 * The elements' text in Spanish and Catalan. An element loads its own by the page's `lang`, so this is
 * for an app that shows the same words beside it, or starts another language from them.
 *
 * @module @recreo/elements/translations
 */
export { arkanoid, arkanoidEditor } from '../arkanoid/translations';
export { life } from '../life/translations';
export { minesweeper } from '../minesweeper/translations';
export { samegame } from '../samegame/translations';
export { common, type Translations } from '../shared/translations';
export { tetris } from '../tetris/translations';
export { versus } from '../versus/translations';
