import { createBinaryUniverse, type Families } from '../families';
import { CONWAY, parseBinaryRule, parseWorld, type Notation, type World } from '../rule';
import { parseRangeRule } from '../rules/range';
import { isBounded } from '../surface';
import { readRuleFile, type TableRule } from '../tables/rule-file';
import { createTableUniverse, missingFile, parseTableName } from '../tables/family';
import type { Universe } from '../universe';
import { createCounted } from './counted';
import { parseAnySurface } from './surfaces';

const NOTATION: Notation = {
  parseRule: (text, refuse) =>
    parseBinaryRule(text, refuse) ?? parseRangeRule(text, refuse) ?? parseTableName(text),
  parseSurface: parseAnySurface,
};

function createUniverse({ rule, surface }: World, maxMemory: number): Universe {
  switch (rule.kind) {
    case 'binary':
      return (surface ? isBounded(surface) && !surface.seams : !rule.hasB0)
        ? createBinaryUniverse(rule, surface, maxMemory)
        : createCounted(rule, surface, maxMemory);
    case 'range':
      return createCounted(rule, surface, maxMemory);
    case 'table':
      return createTableUniverse(rule, surface, maxMemory);
    case 'unknown':
      throw missingFile(rule.name);
  }
}

/** The last file that was read, since a program often starts many universes under one. */
let latest: { readonly text: string; readonly rule: TableRule } | undefined;

/** Every family of rules, and every grid. */
export const EXTENDED: Families = {
  defaultRule: CONWAY,
  parseWorld: (text, line) => parseWorld(text, line, NOTATION),
  createUniverse,
  withRuleFile(text) {
    if (text !== latest?.text && text !== latest?.rule.file)
      latest = { text, rule: readRuleFile(text) };
    const { rule } = latest;
    const parseRule: Notation['parseRule'] = (name, refuse) =>
      name.toLowerCase() === rule.name.toLowerCase() ? rule : NOTATION.parseRule(name, refuse);
    return {
      ...EXTENDED,
      defaultRule: rule,
      parseWorld: (world, line) => parseWorld(world, line, { ...NOTATION, parseRule }),
    };
  },
};
