// A module of its own, so that a bundler loads the solver only on demand.
export { player } from '@recreo/arkanoid/solver';
