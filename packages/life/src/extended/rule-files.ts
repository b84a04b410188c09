import type { TextInput } from '@recreo/core';
import { familiesFor } from '../families';
import { readPattern, textOf } from '../files/pattern-file';
import type { Pattern, State } from '../types';
import { EXTENDED } from './families';

/** A rule file as the two options that choose it. */
export interface RuleFile {
  /** Its name. */
  readonly rule: string;
  /** Its text, without the icons. */
  readonly ruleFile: string;
}

/** Checks one of Golly's `.rule` files. An error names the line and the cause. */
export function parseRuleFile(input: TextInput): RuleFile {
  const { name, file } = EXTENDED.withRuleFile(textOf(input)).defaultRule;
  return { rule: name, ruleFile: file! };
}

/** The name of the rule whose file a pattern or some options still need, if there is one. */
export function missingRule(given: Partial<RuleFile>): string | undefined {
  if (given.rule === undefined) return undefined;
  const { rule } = familiesFor(EXTENDED, given, 'invalid-argument').parseWorld(given.rule);
  return rule.kind === 'unknown' ? rule.name : undefined;
}

/** The text of the rule file that a state runs under, if it does. */
export function ruleFileOf(state: State): string | undefined {
  return state.universe.rule.file;
}

/** Where the rule begins that a file carries after its cells, or −1. */
export function findCarriedRule(text: string): number {
  const start = text.search(/^[ \t]*@RULE\s/m);
  return start > 0 && /!|^\[M2\]/.test(text.slice(0, start)) ? start : -1;
}

/** Reads a pattern file under a rule of any family. Its format is told from its content. */
export function parsePattern(input: TextInput): Pattern {
  const text = textOf(input);
  const start = findCarriedRule(text);
  if (start < 0) return readPattern(EXTENDED, text);
  const cells = text.slice(0, start);
  // Blank lines in place of the cells keep the line numbers of errors true.
  const families = EXTENDED.withRuleFile(cells.replace(/.+/g, '') + text.slice(start));
  return readPattern(families, cells);
}
