/**
 * The games as environments for learning: numeric observations, discrete actions with a mask and a
 * reward, for many games at once on typed arrays. It uses nothing of Node's.
 *
 * @module @recreo/simulate/env
 */
export type { GameDescription, GameOptions, Match } from '../description';
export { ENVIRONMENT_GAMES } from '../games';
export type { Picture, Shape } from '../picture/shapes';
export type { CustomEncoding, Encoder, EncoderOutput, Encoding } from './encoding';
export type { GameEncoding, Numbers, Part } from './encoding';
export { createEnvironment } from './environment';
export type * from './types';
