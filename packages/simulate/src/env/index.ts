/**
 * The games as environments for learning: numeric observations, discrete actions with a mask and a
 * reward, for many games at once on typed arrays. It uses nothing of Node's.
 *
 * @module @recreo/simulate/env
 */
export type { Part } from './encoding';
export { createEnvironment, type Environment, type Spec, type Step } from './environment';
export { ENVIRONMENT_GAMES, type EnvironmentOptions } from './options';
