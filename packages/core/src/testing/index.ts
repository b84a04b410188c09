/**
 * A check of the engine contract that runs under any test runner.
 *
 * @module @recreo/core/testing
 */
export { checkEngine, type CheckOptions } from './check-engine';
