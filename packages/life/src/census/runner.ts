import { EXTENDED } from '../extended/families';
import { ORIGIN } from '../geometry';
import { tick } from '../identify/cycle';
import { perRule } from '../kernel/circuit';
import { DEFAULT_MEMORY } from '../plane/run';
import { population } from '../queries';
import type { BinaryRule } from '../rules/table';
import { CENTER, tilesToTree, treeToTiles } from '../tiles/convert';
import type { Tiles } from '../tiles/tiles';
import { createWorkspace, UNLIMITED } from '../tiles/workspace';
import { countTiles } from '../tree/measure';
import { Pool } from '../tree/pool';
import type { Tree } from '../tree/tree';
import type { State } from '../types';

/** A pattern that only goes forward, and so leaves no states behind. */
export interface Runner {
  advance(generations: number): void;
  population(): number;
  /** They count from `CENTER`, and the next `advance` spoils them. */
  tiles(): Tiles;
}

export const emptyPlane = (rule: BinaryRule): State => ({
  generation: 0n,
  universe: EXTENDED.createUniverse({ rule, surface: undefined }, DEFAULT_MEMORY),
});

export const tilesOf = (tree: Tree): Tiles => treeToTiles(tree, countTiles(tree).tiles);

/** Runs any universe, through its states. */
export function runState(state: State): Runner {
  return {
    advance: (generations) => void (state = tick(state, generations)),
    population: () => Number(population(state)),
    tiles: () => tilesOf(state.universe.toTree()),
  };
}

/** Not the one that snapshots share, whose contents they rely on. */
const ownWorkspace = /* @__PURE__ */ perRule((rule: BinaryRule) => createWorkspace(rule, false));

/** Runs tiles on the plane. The rule's next runner spoils this one. */
export function runTiles(rule: BinaryRule, tiles: Tiles): Runner {
  const workspace = rule.hasB0 ? undefined : ownWorkspace(rule);
  if (!workspace) {
    const tree = tilesToTree(tiles, CENTER, new Pool(1));
    return runState({ generation: 0n, universe: emptyPlane(rule).universe.withTree(tree, ORIGIN) });
  }
  workspace.load(tiles, undefined);
  return {
    advance(left) {
      while (left > 0) {
        const { generations, isSettled } = workspace.run(left, UNLIMITED);
        left -= generations;
        if (isSettled) left &= 1;
      }
    },
    population: () => workspace.population,
    tiles: () => workspace.read(),
  };
}
