import { decodeText, type ErrorCode, type TextInput } from '@recreo/core';
import { checkChoice, toBytes } from '@recreo/core/authoring';
import { packPattern, unpackPattern, type Contents } from '../pattern';
import type { Pattern, PatternFormat } from '../types';
import { readApgcode } from './apgcode';
import { readLife105, readLife106 } from './life-file';
import { readMacrocell, writeMacrocell } from './macrocell-file';
import { readMCell } from './mcell-file';
import { refuseOtherBytes } from './other-formats';
import { outline } from './outline';
import { writePlaintext } from './plaintext-file';
import { readRle, writeRle } from './rle-file';

const READERS = {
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
  return writers[format](unpackPattern(pattern, 'invalid-argument'));
}

/** What an option or an action gave as a pattern: a parsed one, or the text of a file. */
export function openPattern(value: unknown, code: ErrorCode): Contents {
  return typeof value === 'string' ? readFile(value) : unpackPattern(value, code);
}

function readFile(input: TextInput): Contents {
  if (typeof input !== 'string') refuseOtherBytes(toBytes(input));
  const file = outline(decodeText(input));
  return READERS[file.format](file);
}
