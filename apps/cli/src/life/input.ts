import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  initialize,
  missingRule,
  parsePattern,
  parseRuleFile,
  type Pattern,
  type State,
} from '@recreo/life/extended';
import { UserError } from '../common/errors';
import { aboutFile, inputName, MAX_INPUT_BYTES, readInput } from '../common/files';
import { note } from '../common/output';

/** The flags that shape a universe. */
export interface UniverseFlags {
  readonly rule?: string;
  readonly ruleFiles?: string;
  readonly maxMemory?: number;
}

/**
 * Reads a pattern file, and the file of its rule if it needs one. Whether it is gzipped is told by
 * its content, not by its name.
 */
export async function readPattern(path: string, flags: UniverseFlags): Promise<Pattern> {
  const pattern = await readInput(path, (bytes) =>
    parsePattern(isGzipped(bytes) ? gunzip(bytes) : bytes),
  );
  for (const warning of pattern.warnings ?? []) note(`recreo: ${inputName(path)}: ${warning}`);
  const name = await findMissing(path, pattern, flags);
  if (name === undefined || flags.ruleFiles === undefined) return pattern;
  return { ...pattern, ruleFile: await readRuleFile(flags.ruleFiles, name) };
}

/** The first state of the pattern that was read from `path`. */
export async function start(path: string, pattern: Pattern, flags: UniverseFlags): Promise<State> {
  const { rule, maxMemory } = flags;
  const name = await findMissing(path, pattern, flags);
  if (name !== undefined) {
    throw new UserError(
      `${inputName(path)}: The rule ${name} is not built in. Give the folder of ${name}.rule with --rule-files.`,
    );
  }
  return aboutFile(inputName(path), () =>
    initialize({ pattern, ...(rule !== undefined && { rule }), ...(maxMemory && { maxMemory }) }),
  );
}

const findMissing = (path: string, pattern: Pattern, { rule }: UniverseFlags) =>
  aboutFile(inputName(path), () =>
    missingRule({ ...pattern, ...(rule !== undefined && { rule }) }),
  );

/** The text of a rule's file, whose name may be in either case. */
async function readRuleFile(folder: string, name: string): Promise<string> {
  const wanted = `${name}.rule`;
  const names = await aboutFile(folder, () => readdir(folder));
  const found = names.includes(wanted) ? wanted : names.find((each) => isSameName(each, wanted));
  if (!found)
    throw new UserError(`${folder}: There is no ${wanted}, which the rule ${name} needs.`);
  const path = join(folder, found);
  const { rule, ruleFile } = await readInput(path, parseRuleFile);
  if (!isSameName(rule, name)) throw new UserError(`${path}: It defines ${rule}, not ${name}.`);
  return ruleFile;
}

const isSameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

const isGzipped = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b;

function gunzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_INPUT_BYTES });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UserError(
      code === 'ERR_BUFFER_TOO_LARGE'
        ? `Unzipped, it is larger than the limit of ${MAX_INPUT_BYTES} bytes.`
        : `It is a damaged gzip file: ${message}.`,
    );
  }
}
