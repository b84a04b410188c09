import { decodeText, type ErrorCode, type TextInput } from '@recreo/core';
import { checkChoice, toBytes } from '@recreo/core/authoring';
import { packPattern, unpackPattern, type Contents } from '../pattern';
import { fitStates } from '../tree/states';
import type { Pattern, PatternFormat } from '../types';
import { readApgcode } from './apgcode';
import { readLife105, readLife106 } from './life-file';
import { readMacrocell } from './macrocell-file';
import { writeMacrocell } from './macrocell-writer';
import { readMCell } from './mcell-file';
import { Notes } from './notes';
import { refuseOtherBytes } from './other-formats';
import { outline, type Format, type Outline } from './outline';
import { writePlaintext } from './plaintext-file';
import { readRle, writeRle } from './rle-file';

const READERS: Record<Format, (file: Outline, notes: Notes, maxTiles?: number) => Contents> = {
  rle: readRle,
  life105: readLife105,
  life106: readLife106,
  macrocell: readMacrocell,
  mcell: readMCell,
  apgcode: readApgcode,
};

/** Reads an RLE, plaintext, Life 1.05, Life 1.06, macrocell or MCell file, or an apgcode, told apart by its content. */
export function parsePattern(input: TextInput): Pattern {
  return packPattern(readFile(input));
}

/** Writes a pattern with all that the format can hold. Plaintext has no position, rule or generation. */
export function formatPattern(pattern: Pattern, format: PatternFormat = 'rle'): string {
  const writers = { rle: writeRle, plaintext: writePlaintext, macrocell: writeMacrocell };
  checkChoice('The format', format, Object.keys(writers), 'invalid-argument');
  const contents = unpackPattern(pattern, 'invalid-argument');
  const tree = fitStates(contents.tree, contents.world?.rule.states ?? 2);
  return writers[format]({ ...contents, tree });
}

/**
 * What an option or an action gave as a pattern: a parsed one, or the text of a file. A few counts
 * in a text can stand for millions of tiles, so a caller that has no room for them gives `maxTiles`.
 */
export function openPattern(value: unknown, code: ErrorCode, maxTiles?: number): Contents {
  return typeof value === 'string' ? readFile(value, maxTiles) : unpackPattern(value, code);
}

export function readFile(input: TextInput, maxTiles?: number, notes = new Notes()): Contents {
  if (typeof input !== 'string') refuseOtherBytes(toBytes(input));
  const file = outline(decodeText(input));
  return READERS[file.format](file, notes, maxTiles);
}
