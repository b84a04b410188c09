import { decodeText, GameError, type ErrorCode, type TextInput } from '@recreo/core';
import { checkChoice, readLines, show, toBytes, type Line } from '@recreo/core/authoring';
import { packPattern, unpackPattern, type Contents } from '../pattern';
import type { Pattern, PatternFormat } from '../types';
import { readLife105, readLife106 } from './life-file';
import { readMacrocell, writeMacrocell } from './macrocell-file';
import { readPlaintext, writePlaintext } from './plaintext-file';
import { isRleHeader, readRle, writeRle } from './rle-file';

/** The bytes that begin the archives in which patterns are handed round. */
const ARCHIVES = [
  { name: 'gzip', magic: [0x1f, 0x8b] },
  { name: 'zip', magic: [0x50, 0x4b, 0x03, 0x04] },
];

/** Reads an RLE, plaintext, Life 1.05, Life 1.06 or macrocell file, told apart by its content. */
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
  if (typeof input !== 'string') refuseArchive(toBytes(input));
  const text = decodeText(input);
  const [first] = readLines(text);
  if (!first) throw new GameError('invalid-file', 'The file is empty; expected a pattern.', 1);
  return chooseReader(first, text)(readLines(text));
}

function refuseArchive(bytes: Uint8Array): void {
  const archive = ARCHIVES.find(({ magic }) => magic.every((byte, i) => bytes[i] === byte));
  if (archive)
    throw new GameError('unsupported', `This is a ${archive.name} file; unpack it first.`);
}

function chooseReader(first: Line, text: string): (lines: Iterable<Line>) => Contents {
  const start = first.text.trimStart();
  if (/^\[M2\]/i.test(start)) return readMacrocell;
  if (/^#Life\s*1\.05\b|^#P(?:\s+[-+]?\d+\s+[-+]?\d+)?$/i.test(start)) return readLife105;
  if (/^#Life\s*1\.06\b/i.test(start)) return readLife106;
  if (/^#Life\s*(?:\d|$)|^#MCell|^\[M\d/i.test(start)) {
    throw new GameError('unsupported', `The format ${show(start)} is not supported.`, first.number);
  }
  if (start.startsWith('#') || isRleHeader(start)) return readRle;
  return !start.startsWith('!') && isBareRle(text.trimEnd()) ? readRle : readPlaintext;
}

/** A row of `o`s could be either format: it takes a count or a final `!` to make it RLE. */
function isBareRle(text: string): boolean {
  const isClosed = text.endsWith('!');
  return !/[^\dbo$\s]/.test(isClosed ? text.slice(0, -1) : text) && (isClosed || /\d/.test(text));
}
