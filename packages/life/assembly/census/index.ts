// The tiles of the plane under a rule of two states, with the work that a census does on them.
export * from '../tiles/index';
export { flyOn, forgetGliders, hasGlidersAway, population, putGlidersBack } from './gliders';
export { trace, tracesAddress } from './traces';
