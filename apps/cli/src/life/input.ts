import { gunzipSync } from 'node:zlib';
import { initialize, parsePattern, type Pattern, type State } from '@recreo/life/extended';
import { UserError } from '../common/errors';
import { aboutFile, inputName, MAX_INPUT_BYTES, readInput } from '../common/files';
import { note } from '../common/output';

/** The flags that shape a universe. */
export interface UniverseFlags {
  readonly rule?: string;
  readonly maxMemory?: number;
}

/** Reads a pattern file. Whether it is gzipped is told by its content, not by its name. */
export async function readPattern(path: string): Promise<Pattern> {
  const pattern = await readInput(path, (bytes) =>
    parsePattern(isGzipped(bytes) ? gunzip(bytes) : bytes),
  );
  for (const warning of pattern.warnings ?? []) note(`recreo: ${inputName(path)}: ${warning}`);
  return pattern;
}

/** The first state of the pattern that was read from `path`. */
export function start(path: string, pattern: Pattern, flags: UniverseFlags): Promise<State> {
  const { rule, maxMemory } = flags;
  return aboutFile(inputName(path), () =>
    initialize({ pattern, ...(rule !== undefined && { rule }), ...(maxMemory && { maxMemory }) }),
  );
}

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
