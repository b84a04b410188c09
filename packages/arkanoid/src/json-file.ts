// Our own level file: JSON, in which each level is drawn as rows of letters.
import { GameError } from '@recreo/core';
import { checkShape, checkVersion, integerSchema, parseJson, show } from '@recreo/core/authoring';
import * as v from 'valibot';
import { CAPSULES } from './capsules';
import { COLUMNS, ROWS } from './field';
import { id } from './identity';
import { checkColor, checkLevels, MAX_HITS, MAX_LEVELS, within } from './levels';
import { drawPicture, isBlank, nearestLetter, readPicture, standardLook } from './picture';
import type { Brick, Level } from './types';

const VERSION = 1;

/** What a letter of a legend stands for. */
type Entry = Omit<Brick, 'row' | 'column'>;

type DrawnLevel = v.InferOutput<ReturnType<typeof levelSchema>>;

/** Reads a level file from decoded text. */
export function readJsonLevels(text: string): Level[] {
  const fileSchema = v.object({
    game: v.optional(v.literal(id)),
    version: v.optional(v.number(), VERSION),
    levels: v.pipe(v.array(v.unknown()), v.minLength(1)),
  });
  const file = checkShape(fileSchema, parseJson(text), 'invalid-file', 'level file');
  checkVersion(file.version, VERSION, 'level format');
  if (file.levels.length > MAX_LEVELS) {
    throw new GameError('too-large', `There are over ${MAX_LEVELS} levels.`);
  }
  const schema = levelSchema();
  const levels = file.levels.map((level, index) =>
    within(`Level ${index + 1}`, () =>
      readLevel(checkShape(schema, level, 'invalid-file', 'level')),
    ),
  );
  return checkLevels(levels, 'invalid-file');
}

/** Levels as a JSON level file, which `parseLevels` reads back. */
export function formatLevels(levels: readonly Level[]): string {
  const drawn = checkLevels(levels, 'invalid-argument').map(drawLevel);
  if (drawn.length === 0)
    throw new GameError('invalid-argument', 'A file needs at least one level.');
  const text = JSON.stringify({ game: id, version: VERSION, levels: drawn }, null, 2);
  // A legend reads best with a line for each letter.
  return `${text.replace(/\{\n +"color"[^}]*\}/g, (entry) => entry.replace(/\s+/g, ' '))}\n`;
}

function levelSchema() {
  const entry = v.strictObject({
    color: v.pipe(v.string(), v.toLowerCase()),
    hits: v.optional(v.nullable(integerSchema(1, MAX_HITS))),
    capsule: v.optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(CAPSULES))),
  });
  return v.strictObject({
    name: v.optional(v.string(), ''),
    author: v.optional(v.string()),
    legend: v.optional(v.record(v.string(), entry), {}),
    bricks: v.array(v.pipe(v.string(), v.trimEnd())),
  });
}

function readLevel({ name, author, legend, bricks: rows }: DrawnLevel) {
  if (rows.length > ROWS) {
    throw new GameError('too-large', `There are ${rows.length} rows; the limit is ${ROWS}.`);
  }
  const long = rows.findIndex(
    (row) => row.length > 2 * COLUMNS || Array.from(row).length > COLUMNS,
  );
  if (long >= 0) throw new GameError('too-large', `Row ${long + 1} has over ${COLUMNS} cells.`);

  const entries = readLegend(legend);
  const bricks = readPicture(rows, (letter, row, column) => {
    const entry = entries.get(letter) ?? standardLook(letter);
    if (entry) return entry;
    const place = `in row ${row + 1}, column ${column + 1}`;
    throw new GameError(
      'invalid-file',
      `${show(letter)} ${place} is not a brick or in the legend.`,
    );
  });
  return { name, author, bricks };
}

function readLegend(legend: DrawnLevel['legend']): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const [letter, { color, hits, capsule }] of Object.entries(legend)) {
    if (!/^.$/u.test(letter) || isBlank(letter)) {
      const message = `A legend's key must be one letter, and no dot or space, not ${show(letter)}.`;
      throw new GameError('invalid-file', message);
    }
    const usualHits = color === 'gold' ? null : color === 'silver' ? 2 : 1;
    entries.set(letter, {
      color: within(`Legend ${show(letter)}`, () => checkColor(color, 'invalid-file')),
      hits: hits === undefined ? usualHits : hits,
      ...(capsule && { capsule }),
    });
  }
  return entries;
}

function drawLevel({ name, author, bricks }: Level) {
  const legend: Record<string, Entry> = {};
  const letters = new Map<string, string>();
  const rows = drawPicture(bricks, ({ color, hits, capsule }) => {
    const standard = nearestLetter({ color, hits });
    const look = standardLook(standard)!;
    if (!capsule && look.color === color && look.hits === hits) return standard;

    const entry = { color, hits, ...(capsule && { capsule }) };
    const key = JSON.stringify(entry);
    const letter = letters.get(key) ?? spareLetter(letters.size);
    letters.set(key, letter);
    legend[letter] = entry;
    return letter;
  });
  return { name, author, ...(letters.size > 0 && { legend }), bricks: rows };
}

/** `a` to `z`, then accented Latin letters, of which there are enough for every cell. */
function spareLetter(index: number): string {
  return String.fromCharCode(index < 26 ? 0x61 + index : 0x100 + index);
}
