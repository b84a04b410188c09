// `recreo arkanoid convert` and `show`.
import {
  FIELD,
  formatLBreakout,
  formatLevels,
  levelToText,
  parseLevels,
  type Level,
  type Warning,
} from '@recreo/arkanoid';
import { DIM, foreground, paintFor } from '../common/color';
import { oneLine, UserError } from '../common/errors';
import { checkNotInput, inputName, readInput, writeOutput } from '../common/files';
import { countOf, note, print, printJson } from '../common/output';

export interface ConvertFlags {
  readonly format: 'json' | 'lbreakout';
  readonly output: string;
}

export interface ShowFlags {
  readonly level?: number;
  readonly json?: boolean;
}

/** The terminal's colour for each letter. Digits are silver. */
const COLORS: Readonly<Record<string, number>> = {
  W: 255,
  O: 208,
  C: 44,
  G: 77,
  R: 203,
  B: 69,
  P: 212,
  Y: 226,
  '#': 178,
  '*': 202,
  '+': 123,
  '!': 119,
};
const SILVER = 247;

const paint = paintFor(process.stdout);

export async function convert(file: string, { format, output }: ConvertFlags): Promise<void> {
  // Our own file may be rewritten in place, but an LBreakout set holds more than we keep.
  if (format !== 'json' || !/\.json$/i.test(output)) await checkNotInput(output, [file]);
  const { levels, variant, warnings } = await readInput(file, parseLevels);
  await writeOutput(output, (format === 'json' ? formatLevels : formatLBreakout)(levels, variant));
  if (variant && format !== 'json')
    note('recreo: warning: An LBreakout level set holds no variant.');
  noteWarnings(warnings);
}

export async function show(file: string, { level: only, json }: ShowFlags): Promise<void> {
  const set = await readInput(file, parseLevels);
  if (only !== undefined && only > set.levels.length) {
    const has = countOf(set.levels.length, 'level');
    throw new UserError(`${inputName(file)}: There is no level ${only}; it has ${has}.`);
  }
  const levels = only === undefined ? set.levels : set.levels.slice(only - 1, only);
  const warnings = set.warnings.filter(
    ({ levels: about }) => !only || about.length === 0 || about.includes(only - 1),
  );
  if (json) {
    printJson({ ...set, levels, warnings });
  } else {
    const columns = set.variant?.columns ?? FIELD.columns;
    print(levels.map((level, index) => draw(level, only ?? index + 1, columns)).join('\n\n'));
    noteWarnings(warnings);
  }
}

function noteWarnings(warnings: readonly Warning[]): void {
  for (const { message } of warnings) note(`recreo: warning: ${message}`);
}

function draw(level: Level, number: number, columns: number): string {
  const { name, author, bricks } = level;
  const title = `Level ${number}${name && `: ${name}`}${author ? `, by ${author}` : ''}`;
  const rows = levelToText(level)
    .split('\n')
    .map((row) => row.padEnd(columns, '.').slice(0, columns))
    .join('\n');
  return `${oneLine(title)} (${countOf(bricks.length, 'brick')})\n${rows.replace(/./g, drawCell)}`;
}

/** Wider than it is tall, as a brick is. */
function drawCell(letter: string): string {
  if (letter === '.') return paint('  . ', DIM);
  return paint(`[${letter}${letter}]`, foreground(COLORS[letter] ?? SILVER));
}
