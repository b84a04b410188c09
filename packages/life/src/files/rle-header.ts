import { show, type Line } from '@recreo/core/authoring';
import { checkCount, checkWhole } from '../geometry';
import { invalidFile } from '../text';
import { MAX_COORDINATE } from '../tree/builder';
import type { Point } from '../types';
import type { Notes } from './notes';

const MAX_FIELDS = 16;

/** A rule may hold commas, a colon and a final `==`, so only a name and `=` begin a field. */
const FIELD_START = /[,;\s](?=[a-z]+\s*=(?!=)|rules?\s*:)/i;

/** Whether a line that is no comment is the header, or the part of it that gives the rule. */
export const isRleHeader = (text: string): boolean => /^(?:[xy]\s*=|rules?\s*[=:])/i.test(text);

/** What an RLE file says above its cells. */
export class Header {
  /** The size that it states, which may be wrong. */
  width = 0;
  height = 0;
  position: Point<bigint> | undefined;
  /** Runs of cells on the header's own line, as when a paste has lost its line breaks. */
  runs: Line | undefined;

  constructor(private readonly notes: Notes) {}

  read(line: Line): void {
    const { text, number } = line;
    const [, x, y] = /^#R\s+([-+]?\d+)[\s,]+([-+]?\d+)$/.exec(text) ?? [];
    if (x) this.position ??= toPoint(x, y, number);
    else if (/^#CXRLE\b/i.test(text)) this.readExtensions(line);
    else if (/^#r(?![a-z]{2})/.test(text)) this.notes.setRule(text.slice(2), number);
    else if (isRleHeader(text)) this.readFields(line);
    else this.notes.add(line);
  }

  private readFields({ text, number }: Line): void {
    const runsAt = /[$!]/.test(text) ? text.search(/\s[\d.a-z]*[$!]/i) : -1;
    if (runsAt > 0) this.runs = { text: text.slice(runsAt), number };

    const fields = new Map<string, string>();
    const stated = runsAt > 0 ? text.slice(0, runsAt) : text;
    for (const field of stated.split(FIELD_START, MAX_FIELDS)) {
      const equals = field.search(/[=:]/);
      const value = field.slice(equals + 1).trim();
      fields.set(field.slice(0, equals).trim().toLowerCase(), value.replace(/[,;]$/, '').trim());
    }
    // Under a misspelt or translated key, a rule is still the rule.
    const isRule = ([key, value]: [string, string]) =>
      /^r(?:$|.?.?l)/.test(key) || value.includes('/') || this.notes.worldIn(value);
    const rule = fields.get('rule') ?? [...fields].find(isRule)?.[1];
    if (rule) this.notes.setRule(rule, number);

    if (!fields.has('x') && !fields.has('y')) return;
    const sizeOf = (key: string) => {
      const size = fields.get(key) ?? '';
      if (/^-?\d+$/.test(size)) return Math.min(Number(size), MAX_COORDINATE);
      const message = `Expected a header such as "x = 3, y = 3, rule = B3/S23", not ${show(text)}.`;
      throw invalidFile(message, number);
    };
    this.width = sizeOf('x');
    this.height = sizeOf('y');
  }

  /** Reads Golly's `#CXRLE Pos=x,y Gen=n`. */
  private readExtensions({ text, number }: Line): void {
    const generation = /\bGen\s*=\s*(\S*)/i.exec(text)?.[1];
    if (generation !== undefined) this.notes.generation = readGeneration(generation, number);
    const found = /\bPos\s*=\s*([^\s,]*)(?:\s*,\s*(\S*))?/i.exec(text);
    if (found) this.position = toPoint(found[1], found[2] ?? '', number);
  }
}

/** Reads a generation, whose thousands Golly may mark with commas. */
export function readGeneration(text: string, line: number): bigint {
  const digits = text.slice(0, 1000).replaceAll(',', '');
  return checkCount('The generation', digits, 'invalid-file', line);
}

const toPoint = (x: unknown, y: unknown, line: number): Point<bigint> => ({
  x: checkWhole('The position', x, 'invalid-file', line),
  y: checkWhole('The position', y, 'invalid-file', line),
});
