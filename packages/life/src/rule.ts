import { GameError } from '@recreo/core';
import { show } from '@recreo/core/authoring';

/** Bit n of `birth` is set if a dead cell with n neighbours is born, and likewise for `survival`. */
export interface Rule {
  readonly birth: number;
  readonly survival: number;
}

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
}

/** The longest side of a bounded grid. */
export const MAX_SIDE = 65_536;

/** The most cells in a bounded grid: 16,384 × 16,384. */
export const MAX_CELLS = 268_435_456;

export const CONWAY: Rule = { birth: 0b1000, survival: 0b1100 };

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const NOTATIONS = [
  /^b(?<birth>[0-8]*)[/_]?(?:s(?<survival>[0-8]*))?$/,
  /^s(?<survival>[0-8]*)[/_]?(?:b(?<birth>[0-8]*))?$/,
  /^(?<survival>[0-8]*)\/(?<birth>[0-8]*)$/,
];

/** Other families of rules, by their marks, so that a refusal can say what it is refusing. */
const OTHER_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^[bs]?\d*\/[bs]?\d*\/[cg]?\d+$|history$/, 'it has more than two states'],
  [/^r\d+,/, 'it looks beyond the eight neighbours'],
  [/^[bs\d/]+[hv]$/, 'its neighbourhood is not the eight cells around'],
  [/^(?=.*\d[-aceijknqrtwyz])[bs][-\d/_abceijknqrstwyz]+$/, 'it has letters after its digits'],
];

const OTHER_SURFACES: Readonly<Record<string, string>> = {
  k: 'a Klein bottle',
  c: 'a cross-surface',
  s: 'a sphere',
};

/** Reads a rule, and the grid after its colon if it has one. */
export function parseWorld(text: string, line?: number): World {
  const refuse = (reason: string) =>
    new GameError('unsupported', `The rule ${show(text)} is not supported: ${reason}.`, line);
  const plain = text.replace(/\s+/g, '').toLowerCase();
  const colon = plain.indexOf(':');
  if (colon < 0) return { rule: parseRule(plain, refuse), surface: undefined };
  const rule = parseRule(plain.slice(0, colon), refuse);
  return { rule, surface: checkSurface(parseSurface(plain.slice(colon + 1), refuse), line) };
}

/** A rule in the form `B3/S23`. */
export function formatRule({ birth, survival }: Rule): string {
  const digits = (mask: number) => COUNTS.filter((count) => (mask >> count) & 1).join('');
  return `B${digits(birth)}/S${digits(survival)}`;
}

/** A rule with its grid, as Golly writes them. */
export function formatWorld({ rule, surface }: World): string {
  if (!surface) return formatRule(rule);
  return `${formatRule(rule)}:${surface.wrap ? 'T' : 'P'}${surface.width},${surface.height}`;
}

/** Returns `surface` if it is within the limits. */
export function checkSurface(surface: Surface, line?: number): Surface {
  const { width, height } = surface;
  if (Math.max(width, height) <= MAX_SIDE && width * height <= MAX_CELLS) return surface;
  const limits = `${MAX_SIDE} cells a side and ${MAX_CELLS} in all`;
  throw new GameError('too-large', `A grid of ${width} × ${height} is past ${limits}.`, line);
}

type Refuse = (reason: string) => GameError;

function parseRule(text: string, refuse: Refuse): Rule {
  if (text === 'life') return CONWAY;
  const lists = NOTATIONS.map((notation) => notation.exec(text)?.groups).find(Boolean);
  if (lists) return { birth: toMask(lists.birth), survival: toMask(lists.survival) };
  const family = OTHER_FAMILIES.find(([marks]) => marks.test(text));
  throw refuse(family?.[1] ?? 'expected two states and counts from 0 to 8, as in B3/S23');
}

function toMask(digits = ''): number {
  return COUNTS.reduce((mask, n) => (digits.includes(String(n)) ? mask | (1 << n) : mask), 0);
}

function parseSurface(text: string, refuse: Refuse): Surface {
  const [, kind, first, second = first] = /^([tp])(\d+)(?:,(\d+))?$/.exec(text) ?? [];
  if (!kind) {
    const name = /^t.*[-+]/.test(text) ? 'a shifted torus' : OTHER_SURFACES[text.charAt(0)];
    throw refuse(name ? `its grid is ${name}` : 'expected a grid such as :T64,48 or :P64,48');
  }
  const [width, height] = [Number(first), Number(second)];
  if (width === 0 || height === 0) throw refuse('a side of 0 makes an endless tube');
  return { width, height, wrap: kind === 't' };
}
