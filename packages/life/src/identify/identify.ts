import { checkInteger, checkOptions } from '@recreo/core/authoring';
import { population } from '../queries';
import { CONWAY } from '../rule';
import type { Point, State } from '../types';
import { isStill } from './cells';
import { findCycle, findStart, tick } from './cycle';
import { findGrowth } from './growth';
import { OBJECT_NAMES } from './naming';
import { displacementOf, findApgcode, shapeOf } from './shape';

/** How far `identify` looks. */
export interface IdentifyOptions {
  /** The pattern must die, first repeat or show its growth within this many generations: 2,048 by default. */
  readonly maxGenerations?: number;
}

/**
 * What becomes of a pattern. One that `dies` has only `after`. An `unknown` one has no other field,
 * unless it has a `growth`.
 */
export interface Identity {
  readonly kind: 'dies' | 'stillLife' | 'oscillator' | 'spaceship' | 'unknown';
  /** For what never repeats because it leaves something behind in each period. A rake is a puffer. */
  readonly growth?: 'gun' | 'puffer';
  /** The generations until it is gone, has settled or grows regularly: 0 if it is that object already. */
  readonly after?: number;
  readonly period?: number;
  /** How far it moves in a period. */
  readonly displacement?: Point<number>;
  /** Catagolue's code, such as `xq4_153`, for an object of two states that also works on the plane. */
  readonly apgcode?: string;
  /** In English, for the best-known objects of B3/S23. */
  readonly name?: string;
}

const DEFAULT_GENERATIONS = 2048;
export const MAX_GENERATIONS = 10_000_000;

/** Runs a pattern until it dies or repeats, or else looks for a gun or a puffer in it. */
export function identify(state: State, options: IdentifyOptions = {}): Identity {
  const { maxGenerations = DEFAULT_GENERATIONS } = checkOptions(options, ['maxGenerations']);
  const limit = checkInteger('maxGenerations', maxGenerations, 0, MAX_GENERATIONS);
  const cycle = findCycle(state, limit);
  if (!cycle) return identifyGrowth(state, limit);

  const { from, period } = cycle;
  const after = findStart(state, from, period);
  const settled = tick(state, after);
  if (period === 1 && population(settled) === 0n) return { kind: 'dies', after };
  if (after + period > limit) return { kind: 'unknown' };

  const { surface } = state.universe;
  const displacement = displacementOf(shapeOf(settled), shapeOf(tick(settled, period)), surface);
  const moves = !isStill(displacement);
  const kind = moves ? 'spaceship' : period > 1 ? 'oscillator' : 'stillLife';
  const apgcode = findApgcode(settled, period, moves);
  return { kind, after, period, displacement, ...namesOf(state, apgcode) };
}

function identifyGrowth(state: State, limit: number): Identity {
  const { rule, surface } = state.universe;
  const found = surface ? undefined : findGrowth(state, limit);
  if (!found) return { kind: 'unknown' };
  const { code, ...figures } = found;
  const growth = isStill(found.displacement) ? 'gun' : 'puffer';
  const apgcode = rule.states === 2 ? code : undefined;
  return { kind: 'unknown', growth, ...figures, ...namesOf(state, apgcode) };
}

function namesOf({ universe }: State, apgcode: string | undefined) {
  const name = apgcode && universe.rule.name === CONWAY.name && OBJECT_NAMES[apgcode];
  return { ...(apgcode && { apgcode }), ...(name && { name }) };
}
