import { extname, join, parse } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  formatPattern,
  render,
  type Pattern,
  type PatternFormat,
  type State,
} from '@recreo/life/extended';
import { usageError } from '../common/errors';
import { checkNotInput, checkWritable, exists, writeOutput } from '../common/files';
import { note } from '../common/output';
import { frameAll } from './camera';
import { encodePng, paletteOf } from './drawing';
import { readPattern, start, type UniverseFlags } from './input';

type Format = PatternFormat | 'png';

/** The flags that shape a written file. */
export interface OutputFlags {
  readonly format?: Format;
  readonly imageSize: number;
}

const FORMATS: Readonly<Record<string, Format>> = {
  '.rle': 'rle',
  '.cells': 'plaintext',
  '.txt': 'plaintext',
  '.mc': 'macrocell',
  '.png': 'png',
};

const GZIPPED = /\.gz$/i;

/** Checks now that a pattern can be written to `path`, and gives the function that does it. */
export async function prepareOutput(
  path: string,
  input: string,
  flags: OutputFlags,
): Promise<(pattern: Pattern) => Promise<void>> {
  const format = flags.format ?? formatOf(path);
  if (format === 'png' && path === '-' && process.stdout.isTTY) {
    throw usageError('A PNG cannot be shown on a terminal. Name a file, or redirect the output.');
  }
  // A pattern may be updated in place, in the format that its name says.
  if (flags.format !== undefined || format === 'png') await checkNotInput(path, [input]);
  await checkWritable(path);

  return async (pattern) => {
    const data =
      format === 'png'
        ? draw(await start(input, pattern, {}), flags.imageSize)
        : formatPattern(pattern, format);
    await writeOutput(path, GZIPPED.test(path) ? gzipSync(data) : data);
    if (format === 'plaintext' && pattern.rule && pattern.rule !== 'B3/S23') {
      note(`recreo: Plaintext holds no rule. Run the result with --rule ${pattern.rule}.`);
    }
  };
}

/**
 * Writes a macrocell, which can hold any pattern, beside an output that will not be written. Gives
 * its name, which is never that of an existing file.
 */
export async function writeBeside(output: string, pattern: Pattern): Promise<string> {
  const { dir, name } = parse(output.replace(GZIPPED, ''));
  let path = join(dir, `${name}-${pattern.generation}.mc`);
  for (let copy = 2; await exists(path); copy++)
    path = join(dir, `${name}-${pattern.generation}-${copy}.mc`);
  await writeOutput(path, formatPattern(pattern, 'macrocell'));
  return path;
}

function formatOf(path: string): Format {
  const format = path === '-' ? 'rle' : FORMATS[extname(path.replace(GZIPPED, '')).toLowerCase()];
  if (format) return format;
  const endings = Object.keys(FORMATS).join(', ');
  throw usageError(`${path}: The name should end in ${endings}; or give --format.`);
}

function draw(state: State, size: number): Uint8Array {
  const picture = render(state, frameAll(state, size, size));
  const zoom = Math.floor(size / Math.max(picture.width, picture.height));
  return encodePng(picture, zoom, paletteOf(state));
}

/** `recreo life convert`. */
export async function convert(
  from: string,
  to: string,
  flags: OutputFlags & UniverseFlags,
): Promise<void> {
  const write = await prepareOutput(to, from, flags);
  await write(await readPattern(from, flags));
}
