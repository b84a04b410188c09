// A pattern's fate is known once a generation repeats an earlier one. Brent's method finds that with
// one state in hand: each generation is compared with a checkpoint, which moves up at each power of two.
import { checkInteger, checkOptions } from '@recreo/core/authoring';
import { population } from '../queries';
import { CONWAY } from '../rule';
import { step } from '../transition';
import type { Point, State } from '../types';
import { canonicalCells, displacementOf, shapeOf, summaryOf } from './shape';

/** How far `identify` looks. */
export interface IdentifyOptions {
  /** The pattern must die or first repeat within this many generations: 2,048 by default. */
  readonly maxGenerations?: number;
}

/** What becomes of a pattern. An `unknown` one has no other field, and one that `dies` only `after`. */
export interface Identity {
  readonly kind: 'dies' | 'stillLife' | 'oscillator' | 'spaceship' | 'unknown';
  /** The generations until it is gone or has settled: 0 if it is that object already. */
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
const MAX_GENERATIONS = 10_000_000;

const tick = (state: State, count = 1) => step(state, { type: 'tick', count });

/** Runs a pattern until it dies or repeats, and says what it became. */
export function identify(state: State, options: IdentifyOptions = {}): Identity {
  const { maxGenerations = DEFAULT_GENERATIONS } = checkOptions(options, ['maxGenerations']);
  const limit = checkInteger('maxGenerations', maxGenerations, 0, MAX_GENERATIONS);
  const cycle = findCycle(state, limit);
  if (!cycle) return { kind: 'unknown' };

  const { from, period } = cycle;
  const after = findStart(state, from, period);
  const settled = tick(state, after);
  if (period === 1 && population(settled) === 0n) return { kind: 'dies', after };
  if (after + period > limit) return { kind: 'unknown' };

  const { rule, surface } = state.universe;
  const displacement = displacementOf(shapeOf(settled), shapeOf(tick(settled, period)), surface);
  const moves = displacement.x !== 0 || displacement.y !== 0;
  const kind = moves ? 'spaceship' : period > 1 ? 'oscillator' : 'stillLife';
  const prefix = {
    spaceship: `xq${period}`,
    oscillator: `xp${period}`,
    stillLife: `xs${population(settled)}`,
  }[kind];
  const cells = canonicalCells(settled, period);
  const apgcode = cells && `${prefix}_${cells}`;
  const name = apgcode && rule.name === CONWAY.name && OBJECT_NAMES[apgcode];
  return { kind, after, period, displacement, ...(apgcode && { apgcode }), ...(name && { name }) };
}

/** A generation that is known to come again, and how soon. */
function findCycle(state: State, limit: number): { from: number; period: number } | undefined {
  const seen = new Set<string>();
  for (let from = 0; ; from = Math.min(2 * from || 1, limit)) {
    const summary = summaryOf(state);
    if (population(state) === 0n && !state.universe.rule.hasB0) return { from, period: 1 };
    // The last checkpoint is worth running on from only if it looks like an earlier generation.
    if (from === limit && !seen.has(summary)) return undefined;
    seen.add(summary);

    const checkpoint = state;
    let cells: string | undefined;
    const steps = from === limit ? limit : Math.min(from || 1, limit - from);
    for (let period = 1; period <= steps; period++) {
      state = tick(state);
      const reached = summaryOf(state);
      if (period < steps) seen.add(reached);
      if (reached !== summary) continue;
      if (shapeOf(state).cells === (cells ??= shapeOf(checkpoint).cells)) return { from, period };
    }
    if (from === limit) return undefined;
  }
}

/** The first generation of a cycle that generation `within` is in, by bisection. */
function findStart(state: State, within: number, period: number): number {
  const repeats = (start: State) => shapeOf(start).cells === shapeOf(tick(start, period)).cells;
  if (repeats(state)) return 0;
  let before = 0;
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    const reached = tick(state, middle - before);
    if (repeats(reached)) within = middle;
    else {
      before = middle;
      state = reached;
    }
  }
  return within;
}

/** The best-known objects of B3/S23, by their apgcodes. */
export const OBJECT_NAMES: Readonly<Record<string, string>> = {
  xs4_33: 'block',
  xs4_252: 'tub',
  xs5_253: 'boat',
  xs6_356: 'ship',
  xs6_696: 'beehive',
  xs6_25a4: 'barge',
  xs6_39c: 'aircraft carrier',
  xs6_bd: 'snake',
  xs7_2596: 'loaf',
  xs7_25ac: 'long boat',
  xs7_178c: 'eater',
  xs8_6996: 'pond',
  xs8_69ic: 'mango',
  xp2_7: 'blinker',
  xp2_7e: 'toad',
  xp2_318c: 'beacon',
  xp2_2a54: 'clock',
  xp3_co9nas0san9oczgoldlo0oldlogz1047210127401: 'pulsar',
  xp8_gk2gb3z11: 'figure eight',
  xp15_4r4z4r4: 'pentadecathlon',
  xq4_153: 'glider',
  xq4_6frc: 'lightweight spaceship',
  xq4_27dee6: 'middleweight spaceship',
  xq4_27deee6: 'heavyweight spaceship',
};
