import { GameError } from '@recreo/core';
import { checkInteger, checkOptions, mistake } from '@recreo/core/authoring';
import { MAX_DISTANCE } from '../identify/bitmap';
import { tick } from '../identify/cycle';
import { MAX_GENERATIONS } from '../identify/identify';
import { bounds, population } from '../queries';
import type { World } from '../rule';
import type { BinaryRule } from '../rules/table';
import { formatSurface, isBounded } from '../surface';
import { translate } from '../tree/edit';
import { copyTree } from '../tree/tree';
import type { State } from '../types';
import { edgesOf } from './edges';
import { runState, runTiles, tilesOf } from './runner';
import { settle, type Budget } from './settle';
import type { Runner } from './types';

/** When a census gives up on a pattern, and counts it as `unsettled`. */
export interface CensusBudget {
  /** 100,000 by default. */
  readonly maxGenerations?: number;
  /** By default 20,000 or four times the pattern's, whichever is more, or on a grid all its cells. */
  readonly maxPopulation?: number;
}

/** The budget of a census, and a way to follow it. */
export interface CensusOptions extends CensusBudget {
  /** Called now and then with the generations run so far. It must not take a census itself. */
  readonly onProgress?: (generations: number) => void;
}

/**
 * How many there are of each object, by apgcode, the commonest first. `unnamed` counts those that
 * are too large for a code or need their grid's edge, and `{ unsettled: 1 }` has run out of budget.
 */
export type Census = Readonly<Record<string, number>>;

export const BUDGET_KEYS = ['maxGenerations', 'maxPopulation'];

const DEFAULT_GENERATIONS = 100_000;
const DEFAULT_POPULATION = 20_000;
const MAX_POPULATION = 2_000_000;
const GENERATIONS_A_REPORT = 120;

/** It leaves room to spread at the speed of light for the most generations. */
const MAX_SIDE = MAX_DISTANCE / 2;

/** Runs a pattern until it settles, and counts its objects, those that fly away included. */
export function census(state: State, options: CensusOptions = {}): Census {
  const { surface } = state.universe;
  const rule = checkRule(state.universe);
  checkSize(state);
  const room = surface ? MAX_POPULATION : 4 * Number(population(state));
  const budget = checkBudget(checkOptions(options, [...BUDGET_KEYS, 'onProgress']), room);
  const follow = (runner: Runner) => withProgress(runner, options.onProgress);
  if (surface) return tally(settle(rule, follow(runState(state)), budget, edgesOf(surface)));

  // Under B0 the background is dead in even generations.
  const start = rule.hasB0 ? tick(state, Number(state.generation % 2n)) : state;
  const { x, y } = bounds(start);
  const tree = translate(copyTree(start.universe.toTree()), { x: -x, y: -y });
  return tally(settle(rule, follow(runTiles(rule, tilesOf(tree))), budget));
}

export function checkRule({ rule, surface }: World): BinaryRule {
  if (rule.kind !== 'binary' || rule.states > 2) {
    const message = `A census needs a rule of two states and eight neighbours, not ${rule.name}.`;
    throw new GameError('unsupported', message);
  }
  if (surface && (surface.seams || !isBounded(surface))) {
    const message = `A census needs the plane, a torus or dead edges, not the grid ${formatSurface(surface)}.`;
    throw new GameError('unsupported', message);
  }
  if (rule.hasB0 && surface)
    throw new GameError('unsupported', 'A census under B0 needs the endless plane.');
  return rule;
}

/** `room` is the population that the pattern should be allowed at least. */
export function checkBudget(given: Readonly<Record<string, unknown>>, room = 0): Budget {
  const usual = Math.min(Math.max(DEFAULT_POPULATION, room), MAX_POPULATION);
  const { maxGenerations = DEFAULT_GENERATIONS, maxPopulation = usual } = given;
  return {
    maxGenerations: checkInteger('maxGenerations', maxGenerations, 0, MAX_GENERATIONS),
    maxPopulation: checkInteger('maxPopulation', maxPopulation, 0, MAX_POPULATION),
  };
}

function withProgress(runner: Runner, onProgress: CensusOptions['onProgress']): Runner {
  if (onProgress === undefined) return runner;
  if (typeof onProgress !== 'function')
    throw mistake('invalid-options', 'onProgress', 'a function', onProgress);
  let done = 0;
  let reported = 0;
  return {
    population: () => runner.population(),
    tiles: () => runner.tiles(),
    advance(generations) {
      runner.advance(generations);
      done += generations;
      if (done - reported >= GENERATIONS_A_REPORT) onProgress((reported = done));
    },
  };
}

function checkSize(state: State): void {
  const { width, height } = bounds(state);
  if (population(state) <= MAX_POPULATION && width <= MAX_SIDE && height <= MAX_SIDE) return;
  const message = `A census takes at most ${MAX_POPULATION} cells, in a box of ${MAX_SIDE} a side.`;
  throw new GameError('too-large', message);
}

function tally(codes: readonly string[]): Census {
  const counts = new Map<string, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  return commonestFirst(counts, (count) => count);
}

/** Ties go by code, so that the order follows from the counts alone. */
export function commonestFirst<T>(
  entries: ReadonlyMap<string, T>,
  countOf: (value: T) => number,
): Record<string, T> {
  return Object.fromEntries(
    [...entries].sort(([a, ofA], [b, ofB]) => countOf(ofB) - countOf(ofA) || (a < b ? -1 : 1)),
  );
}
