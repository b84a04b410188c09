/**
 * Checks a student's own six functions of SameGame.
 *
 * @module @recreo/samegame/exercise
 */
export { checkExercise, checkFunction, FUNCTION_NAMES } from './check';
export type * from './types';
