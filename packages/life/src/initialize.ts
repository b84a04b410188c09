import { createRandom, GameError, type Random } from '@recreo/core';
import {
  checkBoolean,
  checkInteger,
  checkOptions,
  checkSeed,
  checkSize,
  mistake,
  numberIn,
} from '@recreo/core/authoring';
import { lowBits, planesFor, WORD_VALUES } from './bits';
import { BASIC, familiesFor, type Families } from './families';
import { openPattern } from './files/pattern-file';
import { emptyTiles, layOut, tileAt, type Layout } from './grid/layout';
import { offsetOn, type Contents } from './pattern';
import { DEFAULT_MEMORY } from './plane/run';
import type { World } from './rule';
import { checkSurface, isBounded, MAX_SIDE, type Surface } from './surface';
import { indexOf, type Tiles } from './tiles/tiles';
import { fitStates } from './tree/edit';
import type { Options, State } from './types';

type Given = Readonly<Partial<Record<keyof Options, unknown>>>;

const KEYS = [
  'pattern',
  'width',
  'height',
  'wrap',
  'rule',
  'ruleFile',
  'density',
  'seed',
  'maxMemory',
];

/** Starts a universe: empty, from a pattern, or as a random soup. */
export function initialize(options: Options = {}): State {
  return start(BASIC, options);
}

export function start(known: Families, options: Options): State {
  const given = checkOptions(options, KEYS);
  const { pattern, maxMemory = DEFAULT_MEMORY } = given;
  const families = familiesFor(
    known,
    given.ruleFile === undefined ? pattern : given,
    'invalid-options',
  );
  const memory = checkInteger('maxMemory', maxMemory, 1, Number.MAX_SAFE_INTEGER);
  const contents =
    pattern === undefined
      ? undefined
      : openPattern(families.parseWorld, pattern, 'invalid-options');
  const world = chooseWorld(families, given, contents?.world);
  const isSoup = given.density !== undefined || given.seed !== undefined;
  if (!isSoup) return stateOf(families, world, contents, memory);
  const soup = soupOf(world, given);
  return { generation: 0n, universe: families.createUniverse(world, memory).withSoup!(soup) };
}

/** The state of a world that holds a pattern, or nothing. */
export function stateOf(
  families: Families,
  world: World,
  contents?: Contents,
  maxMemory = DEFAULT_MEMORY,
): State {
  const empty = families.createUniverse(world, maxMemory);
  if (!contents) return { generation: 0n, universe: empty };
  const tree = fitStates(contents.tree, world.rule.states);
  const universe = empty.withTree(tree, offsetOn(world.surface, contents));
  return { generation: contents.generation, universe };
}

/** The options come before the pattern, and a size before a grid named in the rule. */
function chooseWorld(families: Families, given: Given, own: World | undefined): World {
  if (given.rule !== undefined && typeof given.rule !== 'string') {
    throw mistake('invalid-options', 'rule', 'a string such as "B3/S23"', given.rule);
  }
  const named = given.rule === undefined ? undefined : families.parseWorld(given.rule);
  const rule = named?.rule ?? own?.rule ?? families.defaultRule;
  const surface = sizeOf(given, named?.surface) ?? named?.surface ?? own?.surface;
  if (given.wrap === undefined) return { rule, surface };

  const wrap = checkBoolean('wrap', given.wrap);
  if (wrap && !surface) throw invalidOptions('wrap needs a grid: give a width and a height.');
  if (!wrap && surface?.seams)
    return { rule, surface: { width: surface.width, height: surface.height, wrap } };
  return { rule, surface: surface && { ...surface, wrap } };
}

function sizeOf({ width, height }: Given, named: Surface | undefined): Surface | undefined {
  if (width === undefined && height === undefined) return undefined;
  if (named?.seams)
    throw invalidOptions(`The grid ${named.seams.name} takes its size from the rule alone.`);
  return checkSurface({
    width: checkSize('width', width, MAX_SIDE),
    height: checkSize('height', height, MAX_SIDE),
    wrap: named?.wrap ?? false,
  });
}

function soupOf({ rule, surface }: World, { pattern, density = 0.5, seed }: Given): Tiles {
  if (pattern !== undefined) throw invalidOptions('Give a pattern or a seed for a soup, not both.');
  if (!isBounded(surface)) throw invalidOptions('A soup needs a grid: give a width and a height.');
  const chance = numberIn(0, 1)('density', density);
  return dealSoup(layOut(surface), planesFor(rule.states), chance, createRandom(checkSeed(seed)));
}

const invalidOptions = (message: string) => new GameError('invalid-options', message);

/** A grid in which each cell lives with the chance `density`. */
function dealSoup(layout: Layout, planes: number, density: number, random: Random): Tiles {
  const tiles = emptyTiles(layout, planes);
  for (let row = 0; row < layout.height; row++) {
    for (let column = 0; column < layout.width; column += 32) {
      const cells = lowBits(Math.min(32, layout.width - column));
      const at = indexOf(tiles, tileAt(layout, column, row), 0, row);
      tiles.words[at] = dealWord(cells, density, random);
    }
  }
  return tiles;
}

/**
 * Gives each of `cells` a random fraction, a binary digit at a time, and keeps those below
 * `density`. The first digit that differs decides, so a few draws settle all 32.
 */
function dealWord(cells: number, density: number, random: Random): number {
  let alive = 0;
  for (let undecided = cells, rest = density; undecided !== 0 && rest > 0;) {
    const digits = random.int(WORD_VALUES);
    rest *= 2;
    if (rest >= 1) {
      rest -= 1;
      alive |= undecided & ~digits;
      undecided &= digits;
    } else {
      undecided &= ~digits;
    }
  }
  return alive;
}
