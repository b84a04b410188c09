import { GameError, type Seed } from '@recreo/core';
import { checkOptions, mistake } from '@recreo/core/authoring';
import { EXTENDED } from '../extended/families';
import { BUDGET_KEYS, checkBudget, checkRule, commonestFirst, type CensusBudget } from './census';
import { runTiles } from './runner';
import { settle } from './settle';
import { soupTile } from './soup';

/** The rule of a search, and the budget of each soup. */
export interface SearchOptions extends CensusBudget {
  /** `B3/S23` by default. */
  readonly rule?: string;
}

/** How often a search met an object, and where. */
export interface Find {
  readonly count: number;
  /** Those of the first ten soups that left it. */
  readonly seeds: readonly string[];
}

/** What some soups left, with the keys and the order of a `Census`. */
export type Finds = Readonly<Record<string, Find>>;

const SEEDS_KEPT = 10;

/** Takes the census of each seed's soup on the plane, faster than `census` would one by one. */
export function searchSoups(seeds: Iterable<Seed>, options: SearchOptions = {}): Finds {
  const given = checkOptions(options, ['rule', ...BUDGET_KEYS]);
  const rule = readRule(given.rule ?? 'B3/S23');
  const budget = checkBudget(given);
  if (typeof seeds !== 'object' || !(Symbol.iterator in Object(seeds)))
    throw mistake('invalid-argument', 'seeds', 'a list', seeds);

  const finds = new Map<string, { count: number; seeds: string[] }>();
  for (const seed of seeds) {
    for (const code of settle(rule, runTiles(rule, soupTile(seed)), budget)) {
      let find = finds.get(code);
      if (!find) finds.set(code, (find = { count: 0, seeds: [] }));
      find.count++;
      if (find.seeds.length < SEEDS_KEPT && find.seeds.at(-1) !== String(seed))
        find.seeds.push(String(seed));
    }
  }
  return commonestFirst(finds, ({ count }) => count);
}

/** What one search would have found in the soups of two. */
export function addFinds(earlier: Finds, later: Finds): Finds {
  const sums = new Map(Object.entries(earlier));
  for (const [code, find] of Object.entries(later)) {
    const { count = 0, seeds = [] } = sums.get(code) ?? {};
    sums.set(code, {
      count: count + find.count,
      seeds: [...seeds, ...find.seeds].slice(0, SEEDS_KEPT),
    });
  }
  return commonestFirst(sums, ({ count }) => count);
}

function readRule(text: unknown) {
  if (typeof text !== 'string') throw mistake('invalid-options', 'rule', 'a string', text);
  const world = EXTENDED.parseWorld(text);
  if (world.surface)
    throw new GameError('unsupported', 'Soups are searched on the plane, so name no grid.');
  return checkRule(world);
}
