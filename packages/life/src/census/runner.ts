import { ifRoom } from '../allocate';
import { EXTENDED } from '../extended/families';
import { ORIGIN } from '../geometry';
import { tick } from '../identify/cycle';
import { DEFAULT_MEMORY } from '../plane/run';
import { population } from '../queries';
import { perRule } from '../rules/per-rule';
import type { BinaryRule } from '../rules/table';
import { CENTER, tilesToTree, treeToTiles } from '../tiles/convert';
import type { Tiles } from '../tiles/tiles';
import { countTiles } from '../tree/measure';
import { Pool } from '../tree/pool';
import type { Tree } from '../tree/tree';
import type { State } from '../types';
import type { Runner } from './types';
import { CensusWorkspace, programFor } from './workspace';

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

const workspaceFor = /* @__PURE__ */ perRule((rule: BinaryRule) => {
  const program = rule.hasB0 ? undefined : programFor(rule);
  return program && ifRoom(() => new CensusWorkspace(program, rule.table));
});

/** Runs tiles on the plane. The rule's next runner spoils this one. */
export function runTiles(rule: BinaryRule, tiles: Tiles): Runner {
  const workspace = workspaceFor(rule);
  if (workspace) return workspace.begin(tiles);
  const tree = tilesToTree(tiles, CENTER, new Pool(1));
  return runState({ generation: 0n, universe: emptyPlane(rule).universe.withTree(tree, ORIGIN) });
}
