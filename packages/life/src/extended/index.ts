/**
 * Life with every family of rules and every grid. It has all the names of the root import, so a
 * program changes only where it imports from.
 *
 * @module @recreo/life/extended
 */
import type { Engine } from '@recreo/core';
import { isRecord } from '@recreo/core/authoring';
import { engine as basicEngine } from '../engine';
import { writePattern } from '../files/pattern-file';
import { start } from '../initialize';
import { restore } from '../save';
import type { Action, GameEvent, Options, Pattern, PatternFormat, State, View } from '../types';
import { EXTENDED } from './families';
import { findCarriedRule, parsePattern } from './rule-files';

export * from '../index';
export { missingRule, parsePattern, parseRuleFile, ruleFileOf, type RuleFile } from './rule-files';

/** Starts a universe under a rule of any family: empty, from a pattern, or as a random soup. */
export function initialize(options: Options = {}): State {
  const { pattern } = isRecord(options) ? options : {};
  const carriesRule = typeof pattern === 'string' && findCarriedRule(pattern) >= 0;
  return start(EXTENDED, carriesRule ? { ...options, pattern: parsePattern(pattern) } : options);
}

/** Checks a save under a rule of any family, and gives its state. */
export function deserialize(data: unknown): State {
  return restore(EXTENDED, data);
}

/** Writes a pattern under a rule of any family, with all that the format can hold. */
export function formatPattern(pattern: Pattern, format: PatternFormat = 'rle'): string {
  return writePattern(EXTENDED, pattern, format);
}

/** Life with every family, behind the common contract. */
export const engine: Engine<Options, State, Action, GameEvent, View> = /* @__PURE__ */ (() => ({
  ...basicEngine,
  initialize,
  deserialize,
}))();
