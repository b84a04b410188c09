// Version 1 of the rules read a few rules and files otherwise than Golly does. Its replays hold them
// as they were typed, so they are spelt anew here. Saves hold canonical rules, and need nothing.
import { isRecord } from '@recreo/core/authoring';
import { readFile } from './files/pattern-file';
import { packPattern } from './pattern';
import { parseWorld, type WorldReader } from './rule';
import type { Options } from './types';

/** `3/S23`, `B2a_3`, a grid with a size left out, one name and Wolfram's. In a comment they were not taken for rules. */
const LATER_SPELLINGS = /^[^bsm]*[/_]s|^[bs][^bs]*_\d|:[a-z]$|,$|^plow|^w\d/i;

const GOLLY_LINE = /^[^\S\r\n]*#GOLLY(?!\S).*/gim;

/** The options that give the game which `options` gave under version 1 of the rules. */
export function upgrade(options: Options): Options {
  if (!isRecord(options)) return options;
  const { pattern } = options as Options;
  if (typeof pattern !== 'string')
    return { ...respell(options), ...(pattern && { pattern: respell(pattern) }) };
  const parseAsFirst: WorldReader = (rule, line) => {
    const plain = rule.replace(/\s/g, '');
    return parseWorld(LATER_SPELLINGS.test(plain) ? '' : joinRepeatedCounts(plain), line);
  };
  return {
    ...respell(options),
    pattern: packPattern(readFile(parseAsFirst, withoutGollyLine(pattern))),
  };
}

/**
 * A replay's actions are not upgraded. So `place`, which takes only the cells of a file, heeds a
 * `#GOLLY` line only if they are in states that need it, which version 1 refused.
 */
export function forPlacing(pattern: unknown): unknown {
  if (typeof pattern !== 'string') return pattern;
  const needsRule = !/#RULE\s/i.test(pattern) && /#L\s.*[B-Xa-j]/.test(pattern);
  return needsRule ? pattern : withoutGollyLine(pattern);
}

const withoutGollyLine = (text: string) => text.replace(GOLLY_LINE, '#');

const respell = <T extends { readonly rule?: unknown }>(holder: T): T =>
  typeof holder.rule === 'string' ? { ...holder, rule: joinRepeatedCounts(holder.rule) } : holder;

/** The letters of a count that came twice were taken together: `33a` was `3a`. */
function joinRepeatedCounts(rule: string): string {
  const plain = rule.replace(/\s/g, '');
  if (/^map/i.test(plain)) return rule;
  return plain.replace(/(?:\d[-aceijknqrtwyz]*)+/gi, (list) => {
    if (/^\d+$/.test(list)) return list;
    const letters = new Map<string, string>();
    for (const [, count = '', own = ''] of list.matchAll(/(\d)(\D*)/g)) {
      letters.set(count, (letters.get(count) ?? '') + own);
    }
    return Array.from(letters, ([count, all]) =>
      all.includes('-') ? `${count}-${all.replaceAll('-', '')}` : count + all,
    ).join('');
  });
}
