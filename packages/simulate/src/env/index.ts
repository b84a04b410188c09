/**
 * The games as environments for learning: numeric observations, discrete actions with a mask and a
 * reward, for many games at once on typed arrays. It uses nothing of Node's.
 *
 * @module @recreo/simulate/env
 */
export type { GameDescription, GameOptions, Match } from '../description';
export { ENVIRONMENT_GAMES } from '../games';
export type { CustomEncoding, Encoder, EncoderOutput, Encoding } from './encoding';
export type { GameEncoding, Numbers, Part } from './encoding';
export { createEnvironment, type Environment, type Spec, type Step } from './environment';
export type { EnvironmentOptions } from './options';
