// Our own level file: JSON, in which each level is drawn as rows of letters.
import { GameError } from '@recreo/core';
import { checkShape, checkVersion, isRecord, parseJson, show } from '@recreo/core/authoring';
import * as v from 'valibot';
import { checkLevels, checkLook, checkNames, MAX_LEVELS, needsVersion2, within } from './levels';
import {
  createBrickPool,
  drawPicture,
  isBlank,
  nearestLetter,
  readPicture,
  standardLook,
  type Look,
} from './picture';
import { boundsOf, checkVariant } from './rules';
import { id } from './save';
import type { GridSize, Level, LevelSet, Variant } from './types';
import type { Findings } from './warnings';

/** 16 MiB: about a hundred times the largest set known. */
export const MAX_FILE_LENGTH = 16_777_216;

/** Version 2 adds the file's `variant` and `legend`, and a brick's `kind` and `points`. */
const VERSION = 2;

const FILE_KEYS = ['$schema', 'game', 'version', 'levels'];
const TABLE_KEYS = ['variant', 'legend'];

/** Reads a level file from decoded text. */
export function readJsonLevels(text: string, findings: Findings): Omit<LevelSet, 'warnings'> {
  const data = parseJson(text, 'invalid-file', MAX_FILE_LENGTH);
  const other = nameOtherJson(data);
  if (other) throw invalid(`This is not a level file: it is ${other}.`);
  const file = checkShape(fileSchema(), data, 'invalid-file', 'level file');
  checkVersion(file.version, VERSION, 'level format');
  if (file.levels.length > MAX_LEVELS) {
    throw new GameError('too-large', `There are over ${MAX_LEVELS} levels.`);
  }
  // Version 1 let a file have other keys, so they cannot be errors.
  const given = data as Readonly<Record<string, unknown>>;
  for (const key in given) {
    const isKnown = TABLE_KEYS.includes(key) ? isRecord(given[key]) : FILE_KEYS.includes(key);
    if (!isKnown) findings.note('unknown-keys', undefined, key);
  }

  const set = isRecord(given.variant) ? { variant: readVariant(given.variant) } : {};
  const size = boundsOf({ rules: 'classic', ...set });
  const shared = readLegend(isRecord(given.legend) ? given.legend : {});
  const brickOf = createBrickPool();
  const schema = levelSchema();

  function readLevel(drawn: unknown): Level {
    const level = checkShape(schema, drawn, 'invalid-file', 'level');
    const own = readLegend(level.legend);
    const bricks = readPicture(checkRows(level.bricks, size), (letter, row, column) => {
      const look = own.get(letter) ?? shared.get(letter) ?? standardLook(letter);
      if (look) return brickOf(look, row, column);
      const place = `in row ${row + 1}, column ${column + 1}`;
      throw invalid(`${show(letter)} ${place} is not a brick or in the legend.`);
    });
    return { ...checkNames(level, 'invalid-file'), bricks };
  }

  const levels = file.levels.map((level, index) =>
    within(`Level ${index + 1}`, () => readLevel(level)),
  );
  return { levels, ...set };
}

/** Levels as a JSON level file, which `parseLevels` reads back, with the variant if they have one. */
export function formatLevels(levels: readonly Level[]): string;
/** The same, with the variant that the levels are made for. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- the first suits `sets.map(formatLevels)`
export function formatLevels(levels: readonly Level[], variant?: Variant): string;
export function formatLevels(levels: readonly Level[], variant?: Variant): string {
  const set = isRecord(variant) ? { variant: checkVariant(variant, 'arcade') } : {};
  const size = boundsOf({ rules: 'arcade', ...set });
  const checked = checkLevels(levels, size, 'invalid-argument');
  if (checked.length === 0) {
    throw new GameError('invalid-argument', 'A file needs at least one level.');
  }
  const version = set.variant || checked.some(({ bricks }) => bricks.some(needsVersion2)) ? 2 : 1;
  const file = {
    game: id,
    version,
    ...set,
    levels: checked.map((level) => drawLevel(level, size)),
  };
  const text = JSON.stringify(file, null, 2);
  // A legend reads best with a line for each letter.
  return `${text.replace(/\{\n +"color"[^}]*\}/g, (entry) => entry.replace(/\s+/g, ' '))}\n`;
}

const invalid = (message: string) => new GameError('invalid-file', message);

function nameOtherJson(data: unknown): string | undefined {
  const wrapping = 'it needs {"levels": [ and ]} around it';
  if (Array.isArray(data)) return `a list, and if that is of levels, ${wrapping}`;
  if (!isRecord(data) || 'levels' in data) return undefined;
  if ('bricks' in data) return `a single level, and ${wrapping}`;
  if (data.format === 'recreo-replay') return `a replay of ${show(data.game)}`;
  if ('rulesVersion' in data && 'state' in data) return `a saved game of ${show(data.game)}`;
  return 'tilesets' in data ? 'a Tiled map' : undefined;
}

// Valibot copies what it checks, so the lists and tables that may be long are left to the readers.
const anyList = () => v.custom<unknown[]>(Array.isArray, 'expected a list');
const anyRecord = () => v.custom<Readonly<Record<string, unknown>>>(isRecord, 'expected an object');

function fileSchema() {
  return v.object({
    game: v.optional(v.literal(id)),
    version: v.optional(v.number(), VERSION),
    levels: v.pipe(anyList(), v.minLength(1)),
  });
}

function levelSchema() {
  return v.strictObject({
    name: v.optional(v.string(), ''),
    author: v.optional(v.string()),
    legend: v.optional(anyRecord(), {}),
    bricks: anyList(),
  });
}

/** A file does not say which preset it is for. Check it against arcade, whose top speed is higher. */
function readVariant(variant: unknown): Variant {
  try {
    return checkVariant(variant, 'arcade');
  } catch (error) {
    throw invalid((error as GameError).message);
  }
}

function checkRows(drawn: readonly unknown[], { rows, columns }: GridSize): string[] {
  if (drawn.length > rows) {
    const message = `There are ${drawn.length} rows; the limit is ${rows}, unless the file's "variant" has more "rows".`;
    throw new GameError('too-large', message);
  }
  return drawn.map((row, index) => {
    if (typeof row !== 'string') {
      const message = `Row ${index + 1} of "bricks" must be letters, such as "..RRGG..", not ${show(row)}.`;
      throw invalid(message);
    }
    const letters = row.trimEnd();
    if (letters.length <= 2 * columns && Array.from(letters).length <= columns) return letters;
    const message = `Row ${index + 1} has over ${columns} cells, so the file's "variant" needs more "columns".`;
    throw new GameError('too-large', message);
  });
}

function readLegend(legend: Readonly<Record<string, unknown>>): Map<string, Look> {
  const looks = new Map<string, Look>();
  for (const letter in legend) {
    if (!/^.$/u.test(letter) || isBlank(letter)) {
      throw invalid(`A legend's key must be one letter, and no dot or space, not ${show(letter)}.`);
    }
    looks.set(
      letter,
      within(`Legend ${show(letter)}`, () => readEntry(legend[letter])),
    );
  }
  return looks;
}

let entrySchema: ReturnType<typeof createEntrySchema> | undefined;

function createEntrySchema() {
  const word = v.pipe(v.string(), v.toLowerCase());
  const number = v.optional(v.unknown());
  return v.strictObject({
    color: word,
    hits: number,
    capsule: v.optional(word),
    kind: v.optional(word),
    points: number,
  });
}

function readEntry(data: unknown): Look {
  const entry = checkShape((entrySchema ??= createEntrySchema()), data, 'invalid-file', 'entry');
  const usualHits = entry.color === 'silver' ? 2 : entry.color === 'gold' && !entry.kind ? null : 1;
  return checkLook({ hits: usualHits, ...entry }, 'invalid-file');
}

function drawLevel({ name, author, bricks }: Level, { columns }: GridSize) {
  const legend: Record<string, Look> = {};
  const letters = new Map<string, string>();
  const rows = drawPicture(bricks, columns, (brick) => {
    const look = checkLook(brick, 'invalid-argument');
    const key = JSON.stringify(look);
    const standard = nearestLetter(look);
    if (key === JSON.stringify(standardLook(standard))) return standard;

    const letter = letters.get(key) ?? spareLetter(letters.size);
    letters.set(key, letter);
    legend[letter] = look;
    return letter;
  });
  return { name, author, ...(letters.size > 0 && { legend }), bricks: rows };
}

/** `a` to `z`, then the letters from U+0100 on, of which there are enough for every cell. */
function spareLetter(index: number): string {
  return String.fromCharCode(index < 26 ? 0x61 + index : 0x100 + index);
}
