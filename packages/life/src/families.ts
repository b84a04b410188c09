// Each entry of the package brings the families of rules that it has as a value, so that a bundler
// leaves out the others. Only reading and starting need it: a state knows how to run itself.
import { GameError } from '@recreo/core';
import { planesFor } from './bits';
import { Grid } from './grid/grid';
import { emptyTiles, layOut } from './grid/layout';
import { Plane } from './plane/plane';
import { parseWorld, type World, type WorldReader } from './rule';
import type { BinaryRule } from './rules/table';
import { NEEDS_EXTENDED } from './rules/traits';
import type { Surface } from './surface';
import { Snapshot } from './tiles/snapshot';
import { Pool } from './tree/pool';
import { emptyTree } from './tree/tree';
import type { Universe } from './universe';

/** The rules and grids that an entry can read and run. */
export interface Families {
  readonly parseWorld: WorldReader;
  /** An empty universe for a world that `parseWorld` gave. */
  readonly createUniverse: (world: World, maxMemory: number) => Universe;
}

/** Those of the root import, whose reader gives only binary rules. */
export const BASIC: Families = {
  parseWorld,
  createUniverse: ({ rule, surface }, maxMemory) =>
    createBinaryUniverse(rule as BinaryRule, surface, maxMemory),
};

export function createBinaryUniverse(
  rule: BinaryRule,
  surface: Surface | undefined,
  maxMemory: number,
): Universe {
  const planes = planesFor(rule.states);
  if (surface) {
    const layout = layOut(surface);
    return new Grid(rule, layout, new Snapshot(rule, layout, emptyTiles(layout, planes)));
  }
  if (rule.hasB0) {
    const message = `The rule ${rule.name} is not supported on the plane, where B0 ${NEEDS_EXTENDED}.`;
    throw new GameError('unsupported', message);
  }
  return new Plane(rule, emptyTree(new Pool(planes)), { maxMemory });
}
