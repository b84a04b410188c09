import { GameError } from '@recreo/core';
import { createBinaryUniverse, type Families } from '../families';
import { parseBinaryRule, parseWorld, type Notation } from '../rule';
import { parseSurface } from '../surface';

const NOTATION: Notation = {
  parseRule: (text, refuse) => parseBinaryRule(text, refuse),
  parseSurface,
};

/** Every family of rules, and every grid. */
export const EXTENDED: Families = {
  parseWorld: (text, line) => parseWorld(text, line, NOTATION),
  createUniverse({ rule, surface }, maxMemory) {
    switch (rule.kind) {
      case 'binary':
        return createBinaryUniverse(rule, surface, maxMemory);
      case 'unknown':
        throw new GameError('unsupported', `The rule ${rule.name} needs its file.`);
    }
  },
};
