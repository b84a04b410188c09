import { decodeText, type TextInput } from '@recreo/core';
import { readJsonLevels } from './json-file';
import { readLBreakout } from './lbreakout-file';
import type { LevelSet } from './types';
import { listWarnings, type Findings } from './warnings';

/** 16 MiB: about a hundred times the largest set known. */
const MAX_FILE_LENGTH = 16_777_216;

/** Reads our JSON level file or an LBreakout level set, told apart by their first character. */
export function parseLevels(input: TextInput): LevelSet {
  const text = decodeText(input, MAX_FILE_LENGTH);
  const findings: Findings = new Map();
  const levels = /^\s*[{[]/.test(text) ? readJsonLevels(text) : readLBreakout(text, findings);
  return { levels, warnings: listWarnings(levels, findings) };
}
