import { decodeText, GameError, type TextInput } from '@recreo/core';
import { MAX_FILE_LENGTH, readJsonLevels } from './json-file';
import { LEVEL_HEADING, readLBreakout } from './lbreakout-file';
import { boundsOf } from './rules';
import type { CapsuleKind, LevelSet } from './types';
import { Findings } from './warnings';

/** Files that people take for level files, by how they begin. */
const OTHER_FORMATS: readonly (readonly [start: RegExp, name: string])[] = [
  [/^PK\cC\cD/, 'a zip archive; unpack it first'],
  // eslint-disable-next-line no-control-regex -- gzip's first byte
  [/^\x1f[\x8b‹]/, 'compressed with gzip; unpack it first'],
  [/^\s*<(!doctype html|html)/i, 'a web page; save the raw file that it shows'],
  [/^\s*<(\?xml|levelset)/i, 'XML, such as a KBreakOut level set'],
];

/** Reads our JSON level file or an LBreakout level set. */
export function parseLevels<Name extends string = CapsuleKind>(
  input: TextInput,
): LevelSet<CapsuleKind | NoInfer<Name>>;
/** The same for the seven power-ups. */
export function parseLevels(input: TextInput): LevelSet;
export function parseLevels(input: TextInput): LevelSet<string> {
  const text = decodeText(input, MAX_FILE_LENGTH);
  const other = OTHER_FORMATS.find(([start]) => start.test(text));
  if (other) throw new GameError('invalid-file', `This is not a level file: it is ${other[1]}.`, 1);

  const findings = new Findings();
  const isJson = !LEVEL_HEADING.test(text) && /^[ \t]*[{[]/m.test(text);
  const set: Omit<LevelSet<string>, 'warnings'> = isJson
    ? readJsonLevels(text, findings)
    : { levels: readLBreakout(text, findings) };
  findings.noteUnreachable(set.levels, boundsOf({ rules: 'classic', ...set }));
  return { ...set, warnings: findings.toWarnings() };
}
