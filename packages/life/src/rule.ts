import { GameError } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { ruleNamed } from './rules/names';
import { parseCounts, parseMap, parseWolfram } from './rules/notation';
import type { RangeRule } from './rules/range';
import type { BinaryRule } from './rules/table';
import { MAX_STATES, NEEDS_EXTENDED, type Refuse } from './rules/traits';
import { unknownRule, type UnknownRule } from './rules/unknown';
import { checkSurface, formatSurface, parseSurface, type Surface } from './surface';
import type { TableRule } from './tables/rule-file';

/** A rule of any family. Outside its family's own code, only its `Traits` are read. */
export type Rule = BinaryRule | RangeRule | TableRule | UnknownRule;

/** What a rule string such as `B3/S23:T64,48` says. */
export interface World {
  readonly rule: Rule;
  readonly surface: Surface | undefined;
  /** For `LifeHistory` and `LifeSuper`, whose files mark cells with states: the odd ones are alive. */
  readonly hasMarks?: boolean;
}

/** Reads a rule string, which is on this line of a file. */
export type WorldReader = (text: string, line?: number) => World;

/** The readers of the two parts of a rule string. */
export interface Notation {
  /** It gives nothing for a rule of no family that it knows. */
  readonly parseRule: (text: string, refuse: Refuse) => Rule | undefined;
  readonly parseSurface: typeof parseSurface;
}

/** As in Golly. Only a custom or a weighted neighbourhood comes near it. */
const MAX_RULE_LENGTH = 2000;

/** Other families of rules, by their marks, so that a refusal can say what it is refusing. */
const OTHER_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^r\d+[,b]|^\d+(?:,\d+){4}$/, `Larger than Life ${NEEDS_EXTENDED}`],
  [/\d-?[omp].*h$/, 'it is a hexagonal rule with letters'],
  [
    /^(?![bs]\d)[a-z][-\w]{2,}$/,
    `it is not the name of a known rule, and a rule table ${NEEDS_EXTENDED}`,
  ],
];

const MARKED = /(?<=.)(?:history|super)$/i;

export const CONWAY: Rule = /* @__PURE__ */ (() => parseWorld('B3/S23').rule)();

/** Reads a rule or a rule's name, and the grid after its colon if it has one. */
export function parseWorld(
  text: string,
  line?: number,
  notation: Notation = { parseRule: parseBinaryRule, parseSurface },
): World {
  const refuse = (reason: string) =>
    new GameError('unsupported', `The rule ${show(text)} is not supported: ${reason}.`, line);
  if (text.length > MAX_RULE_LENGTH) throw refuse(`it has more than ${MAX_RULE_LENGTH} characters`);
  const [name = '', ...suffix] = text.replace(/\s+/g, '').split(':');
  const rule = notation.parseRule(name, refuse);
  if (!rule) throw refuse(explainRefusal(name));
  if (rule.states < 2 || rule.states > MAX_STATES)
    throw refuse(`expected 2 to ${MAX_STATES} states`);
  const surface = notation.parseSurface(suffix.join(':').toLowerCase(), refuse);
  return {
    rule,
    surface: surface && checkSurface(surface, line),
    ...(rule.kind === 'binary' && MARKED.test(name) && { hasMarks: true }),
  };
}

/** For a caller that wants only a pattern's cells, which need neither its grid nor a way to run it. */
export const parseAnyWorld: WorldReader = (text, line) =>
  parseWorld(text, line, {
    parseRule: (name, refuse) => parseBinaryRule(name, refuse) ?? unknownRule(name),
    parseSurface: () => undefined,
  });

/** A rule with its grid, as Golly writes them. */
export function formatWorld(
  { rule, surface }: World = { rule: CONWAY, surface: undefined },
): string {
  return surface ? `${rule.name}:${formatSurface(surface)}` : rule.name;
}

/** Reads a rule in counts, as a MAP or by its name, or gives nothing if it is none of those. */
export function parseBinaryRule(marked: string, refuse: Refuse): BinaryRule | undefined {
  const text = marked.replace(MARKED, '');
  const rule = /^map/i.test(text)
    ? parseMap(text.slice('map'.length), refuse)
    : (parseWolfram(text, refuse) ??
      parseCounts(text.toLowerCase(), refuse) ??
      parseCounts(ruleNamed(text)?.toLowerCase() ?? '', refuse));
  if (rule?.hasB0 && rule.states > 2) throw refuse('a Generations rule cannot have B0');
  return rule;
}

function explainRefusal(name: string): string {
  const family = OTHER_FAMILIES.find(([marks]) => marks.test(name.toLowerCase()));
  return (
    family?.[1] ?? 'expected a rule such as B3/S23, B2-a/S12 or 345/2/4, or a name such as HighLife'
  );
}
