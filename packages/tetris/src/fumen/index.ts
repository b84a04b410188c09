/**
 * Boards and games as fumen strings, the form in which Tetris players share them.
 *
 * @module @recreo/tetris/fumen
 */
export { formatFumen, parseFumen } from './fumen-file';
export { formatFumenGame, parseFumenGame, type FumenGame } from './game';
export type { FumenPage } from './pages';
