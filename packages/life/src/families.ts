// Each entry of the package brings the families of rules that it has as a value, so that a bundler
// leaves out the others. Only reading and starting need it: a state knows how to run itself.
import { GameError, type ErrorCode } from '@recreo/core';
import { isRecord, mistake } from '@recreo/core/authoring';
import { planesFor } from './bits';
import { Grid } from './grid/grid';
import { emptyTiles, layOut } from './grid/layout';
import { Plane } from './plane/plane';
import { CONWAY, parseWorld, type Rule, type World, type WorldReader } from './rule';
import type { BinaryRule } from './rules/table';
import { NEEDS_EXTENDED } from './rules/traits';
import type { Surface } from './surface';
import { Snapshot } from './tiles/snapshot';
import { Pool } from './tree/pool';
import { emptyTree } from './tree/tree';
import type { Universe } from './universe';

/** The rules and grids that an entry can read and run. */
export interface Families {
  /** The rule where nothing names one. */
  readonly defaultRule: Rule;
  readonly parseWorld: WorldReader;
  /** An empty universe for a world that `parseWorld` gave. */
  readonly createUniverse: (world: World, maxMemory: number) => Universe;
  /** The same with the rule of a file, which becomes the default. */
  readonly withRuleFile: (text: string) => Families;
}

/** Those of the root import, whose reader gives only binary rules. */
export const BASIC: Families = {
  defaultRule: CONWAY,
  parseWorld,
  createUniverse: ({ rule, surface }, maxMemory) =>
    createBinaryUniverse(rule as BinaryRule, surface, maxMemory),
  withRuleFile() {
    throw new GameError('unsupported', `A rule file ${NEEDS_EXTENDED}.`);
  },
};

/** The families with the rule file that some options, a pattern or a save carry, if they do. */
export function familiesFor(families: Families, carrier: unknown, code: ErrorCode): Families {
  const text = isRecord(carrier) ? carrier.ruleFile : undefined;
  if (text === undefined) return families;
  if (typeof text === 'string') return families.withRuleFile(text);
  throw mistake(code, 'ruleFile', 'the text of a rule file', text);
}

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
