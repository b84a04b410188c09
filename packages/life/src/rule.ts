import { GameError } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { ruleNamed } from './rules/names';
import { parseCounts, parseMap } from './rules/notation';
import type { Refuse, Rule } from './rules/table';

/** The shape of a bounded grid. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
}

/** What a rule string such as `B3/S23:T64,48` says. */
export interface World {
  readonly rule: Rule;
  readonly surface: Surface | undefined;
  /** For `LifeHistory` and `LifeSuper`, whose files mark cells with states: the odd ones are alive. */
  readonly hasMarks?: boolean;
}

/** The longest side of a bounded grid. */
export const MAX_SIDE = 65_536;

/** The most cells in a bounded grid: 16,384 × 16,384. */
export const MAX_CELLS = 268_435_456;

/** The most states in a Generations rule. */
const MAX_STATES = 256;

/** Several times the longest canonical rule. */
const MAX_RULE_LENGTH = 1000;

/** Other families of rules, by their marks, so that a refusal can say what it is refusing. */
const OTHER_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [
    /^r\d+,|^\d+(?:,\d+){4}$/,
    'it is a Larger than Life rule, which looks beyond the eight neighbours',
  ],
  [/\d-?[omp].*h$/, 'it is a hexagonal rule with letters'],
  [/^w\d+$/, "it is one of Wolfram's one-dimensional rules"],
  [
    /^(?![bs]\d)[a-z][-\w]{2,}$/,
    'it is not the name of a known rule, and rule tables cannot be run',
  ],
];

const OTHER_SURFACES: Readonly<Record<string, string>> = {
  k: 'a Klein bottle',
  c: 'a cross-surface',
  s: 'a sphere',
};

export const CONWAY: Rule = /* @__PURE__ */ (() => parseWorld('B3/S23').rule)();

/** Reads a rule or a rule's name, and the grid after its colon if it has one. */
export function parseWorld(text: string, line?: number): World {
  const refuse = (reason: string) =>
    new GameError('unsupported', `The rule ${show(text)} is not supported: ${reason}.`, line);
  if (text.length > MAX_RULE_LENGTH) throw refuse(`it has more than ${MAX_RULE_LENGTH} characters`);
  const [name = '', ...suffix] = text.replace(/\s+/g, '').split(':');
  const unmarked = name.replace(/(?<=.)(?:history|super)$/i, '');
  const rule = parseRule(unmarked, refuse);
  if (rule.states < 2 || rule.states > MAX_STATES)
    throw refuse(`expected 2 to ${MAX_STATES} states`);
  if (rule.states > 2 && rule.hasB0) throw refuse('a Generations rule cannot have B0');
  const surface = parseSurface(suffix.join(':').toLowerCase(), refuse);
  return {
    rule,
    surface: surface && checkSurface(surface, line),
    ...(unmarked !== name && { hasMarks: true }),
  };
}

/** A rule with its grid, as Golly writes them. */
export function formatWorld(
  { rule, surface }: World = { rule: CONWAY, surface: undefined },
): string {
  if (!surface) return rule.name;
  return `${rule.name}:${surface.wrap ? 'T' : 'P'}${surface.width},${surface.height}`;
}

/** Returns `surface` if it is within the limits. */
export function checkSurface(surface: Surface, line?: number): Surface {
  const { width, height } = surface;
  if (Math.max(width, height) <= MAX_SIDE && width * height <= MAX_CELLS) return surface;
  const limits = `${MAX_SIDE} cells a side and ${MAX_CELLS} in all`;
  throw new GameError('too-large', `A grid of ${width} × ${height} is past ${limits}.`, line);
}

function parseRule(text: string, refuse: Refuse): Rule {
  if (/^map/i.test(text)) return parseMap(text.slice('map'.length), refuse);
  const plain = text.toLowerCase();
  const rule =
    parseCounts(plain, refuse) ?? parseCounts(ruleNamed(text)?.toLowerCase() ?? '', refuse);
  if (rule) return rule;
  const family = OTHER_FAMILIES.find(([marks]) => marks.test(plain));
  throw refuse(
    family?.[1] ??
      'expected a rule such as B3/S23, B2-a/S12 or 345/2/4, or a name such as HighLife',
  );
}

function parseSurface(text: string, refuse: Refuse): Surface | undefined {
  // As in Golly, a grid with no size is the plane.
  if (/^(?:[tp],?|[kcs])?$/.test(text)) return undefined;
  const [, kind, first, shiftX = 0, second = first, shiftY = 0] =
    /^([tp])(\d+)([-+]\d+)?(?:,|,(\d+)([-+]\d+)?)?$/.exec(text) ?? [];
  if (!kind) {
    const name = OTHER_SURFACES[text.charAt(0)];
    throw refuse(name ? `its grid is ${name}` : 'expected a grid such as :T64,48 or :P64,48');
  }
  const width = Number(first);
  const height = Number(second);
  if (width === 0 && height === 0) return undefined;
  if (width === 0 || height === 0) throw refuse('a side of 0 makes an endless tube');
  if (Number(shiftX) % width || Number(shiftY) % height)
    throw refuse('its grid is a shifted torus');
  return { width, height, wrap: kind === 't' };
}
