import { GameError } from '@recreo/core';
import { createBinaryUniverse, type Families } from '../families';
import { parseBinaryRule, parseWorld, type Notation } from '../rule';
import { parseRangeRule } from '../rules/range';
import { isBounded } from '../surface';
import { createCounted } from './counted';
import { parseAnySurface } from './surfaces';

const NOTATION: Notation = {
  parseRule: (text, refuse) => parseBinaryRule(text, refuse) ?? parseRangeRule(text, refuse),
  parseSurface: parseAnySurface,
};

/** Every family of rules, and every grid. */
export const EXTENDED: Families = {
  parseWorld: (text, line) => parseWorld(text, line, NOTATION),
  createUniverse({ rule, surface }, maxMemory) {
    switch (rule.kind) {
      case 'binary':
        return (surface ? isBounded(surface) && !surface.seams : !rule.hasB0)
          ? createBinaryUniverse(rule, surface, maxMemory)
          : createCounted(rule, surface, maxMemory);
      case 'range':
        return createCounted(rule, surface, maxMemory);
      case 'unknown':
        throw new GameError('unsupported', `The rule ${rule.name} needs its file.`);
    }
  },
};
