// Our own level file: JSON, in which each level is drawn as rows of letters.
import { GameError } from '@recreo/core';
import {
  checkShape,
  checkVersion,
  isRecord,
  mistake,
  parseJson,
  show,
} from '@recreo/core/authoring';
import * as v from 'valibot';
import { bonusOfLetter, letterOfBonus } from './lbreakout-bonuses';
import {
  checkLevelsToWrite,
  checkLook,
  checkNames,
  MAX_LEVELS,
  versionFor,
  within,
} from './levels';
import {
  createPools,
  drawPicture,
  isBlank,
  nearestLetter,
  readPicture,
  standardLook,
  type Look,
} from './picture';
import { checkPowerUpName } from './power-ups';
import { checkVariant, rulesOf } from './rules';
import { id } from './save';
import type { GridSize, Level, LevelSet, RuleSet, Variant } from './types';
import type { Findings } from './warnings';

/** 16 MiB: about a hundred times the largest set known. */
export const MAX_FILE_LENGTH = 16_777_216;

/**
 * Version 2 adds the file's `variant` and `legend`, and a brick's `kind` and `points`. Version 3
 * adds power-ups, a level's `bonuses`, and a brick's `powerUp` and `solid`.
 */
const VERSION = 3;

type Table = Readonly<Record<string, unknown>>;

const FILE_KEYS = ['$schema', 'game', 'version', 'levels'];
const TABLE_KEYS = ['variant', 'legend'];

/** Reads a level file from decoded text. */
export function readJsonLevels(
  text: string,
  findings: Findings,
): Omit<LevelSet<string>, 'warnings'> {
  const data = parseJson(text, 'invalid-file', MAX_FILE_LENGTH);
  const other = nameOtherJson(data);
  if (other) throw invalid(`This is not a level file: it is ${other}.`);
  const file = checkShape(fileSchema(), data, 'invalid-file', 'level file');
  checkVersion(file.version, VERSION, 'level format');
  if (file.levels.length > MAX_LEVELS) {
    throw new GameError('too-large', `There are over ${MAX_LEVELS} levels.`);
  }
  // Version 1 let a file have other keys, so they cannot be errors.
  const given = data as Table;
  for (const key in given) {
    const isKnown = TABLE_KEYS.includes(key) ? isRecord(given[key]) : FILE_KEYS.includes(key);
    if (!isKnown) findings.note('unknown-keys', undefined, key);
  }

  const set = isRecord(given.variant) ? { variant: readVariant(given.variant) } : {};
  const rules = rulesOf({ rules: 'classic', ...set });
  const names = Object.keys(rules.powerUps);
  const readLooks = (legend: Table) => readLegend(legend, (entry) => readEntry(entry, names));
  const shared = readLooks(isRecord(given.legend) ? given.legend : {});
  const { brickOf, bonusOf } = createPools();
  const schema = levelSchema();

  function readLevel(drawn: unknown): Level<string> {
    const level = checkShape(schema, drawn, 'invalid-file', 'level');
    const own = readLooks(level.legend);
    const bricks = readPicture(checkRows(level.bricks, 'bricks', rules), (letter, row, column) => {
      const look = own.get(letter) ?? shared.get(letter) ?? standardLook(letter);
      if (look) return brickOf(look, row, column);
      throw unknownLetter(letter, row, column, 'a brick or in the legend');
    });
    const named = readLegend(level.bonusLegend, (name) =>
      checkPowerUpName('It', name, 'invalid-file'),
    );
    const bonuses = readPicture(
      checkRows(level.bonuses, 'bonuses', rules),
      (letter, row, column) => {
        const capsule = named.get(letter) ?? bonusOfLetter(letter);
        if (capsule) return bonusOf({ capsule }, row, column);
        throw unknownLetter(letter, row, column, 'a bonus or in the bonusLegend');
      },
    );
    return { ...checkNames(level, 'invalid-file'), bricks, ...(bonuses.length > 0 && { bonuses }) };
  }

  const levels = file.levels.map((level, index) =>
    within(`Level ${index + 1}`, () => readLevel(level)),
  );
  return { levels, ...set };
}

/** Levels as a JSON level file, which `parseLevels` reads back, with the variant if they have one. */
export function formatLevels(levels: readonly Level<string>[]): string;
/** The same, with the variant that the levels are made for. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- the first suits `sets.map(formatLevels)`
export function formatLevels(levels: readonly Level<string>[], variant?: Variant): string;
export function formatLevels(levels: readonly Level<string>[], variant?: Variant): string {
  const set = isRecord(variant) ? { variant: checkVariant(variant, 'arcade') } : {};
  const choice = { rules: 'arcade', ...set } as const;
  const checked = checkLevelsToWrite(levels, choice);
  const file = {
    game: id,
    version: versionFor(set.variant, checked),
    ...set,
    levels: checked.map((level) => drawLevel(level, rulesOf(choice))),
  };
  const text = JSON.stringify(file, null, 2);
  // A legend reads best with a line for each letter.
  return `${text.replace(/\{\n +"color".*\n +"hits"[^]*?\n +\}/g, (entry) => entry.replace(/\n */g, ' '))}\n`;
}

const invalid = (message: string) => new GameError('invalid-file', message);

const unknownLetter = (letter: string, row: number, column: number, expected: string) =>
  invalid(`${show(letter)} in row ${row + 1}, column ${column + 1} is not ${expected}.`);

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
const anyRecord = () => v.custom<Table>(isRecord, 'expected an object');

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
    bonusLegend: v.optional(anyRecord(), {}),
    bonuses: v.optional(anyList(), []),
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

function checkRows(drawn: readonly unknown[], key: string, { rows, columns }: GridSize): string[] {
  if (drawn.length > rows) {
    const message = `There are ${drawn.length} rows; the limit is ${rows}, unless the file's "variant" has more "rows".`;
    throw new GameError('too-large', message);
  }
  return drawn.map((row, index) => {
    if (typeof row !== 'string') {
      throw mistake(
        'invalid-file',
        `Row ${index + 1} of "${key}"`,
        'letters, such as "..RRGG.."',
        row,
      );
    }
    const letters = row.trimEnd();
    if (letters.length <= 2 * columns && Array.from(letters).length <= columns) return letters;
    const message = `Row ${index + 1} has over ${columns} cells, so the file's "variant" needs more "columns".`;
    throw new GameError('too-large', message);
  });
}

function readLegend<T>(legend: Table, read: (entry: unknown) => T): Map<string, T> {
  const meanings = new Map<string, T>();
  for (const letter in legend) {
    if (!/^.$/u.test(letter) || isBlank(letter)) {
      throw invalid(`A legend's key must be one letter, and no dot or space, not ${show(letter)}.`);
    }
    meanings.set(
      letter,
      within(`Legend ${show(letter)}`, () => read(legend[letter])),
    );
  }
  return meanings;
}

let entrySchema: ReturnType<typeof createEntrySchema> | undefined;

function createEntrySchema() {
  const word = v.pipe(v.string(), v.toLowerCase());
  const checkedLater = v.optional(v.unknown());
  return v.strictObject({
    color: word,
    hits: checkedLater,
    capsule: v.optional(v.string()),
    kind: v.optional(word),
    points: checkedLater,
    powerUp: v.optional(v.string()),
    solid: checkedLater,
  });
}

function readEntry(data: unknown, names: readonly string[]): Look {
  const entry = checkShape((entrySchema ??= createEntrySchema()), data, 'invalid-file', 'entry');
  const usualHits = entry.color === 'silver' ? 2 : entry.color === 'gold' && !entry.kind ? null : 1;
  // Letter case tells power-ups apart only where two names differ in nothing else.
  const spell = (name?: string) =>
    names.find((known) => known === name) ??
    names.find((known) => known.toLowerCase() === name?.toLowerCase()) ??
    name;
  const spelt = { capsule: spell(entry.capsule), powerUp: spell(entry.powerUp) };
  return checkLook({ hits: usualHits, ...entry, ...spelt }, names, 'invalid-file');
}

function drawLevel({ name, author, bricks, bonuses }: Level<string>, rules: Required<RuleSet>) {
  const names = Object.keys(rules.powerUps);
  const looks = createLegend<Look>(LETTERS_FOR_BRICKS);
  const rows = drawPicture(bricks, rules.columns, (brick) => {
    const look = checkLook(brick, names, 'invalid-argument');
    const standard = nearestLetter(look);
    const isStandard = JSON.stringify(look) === JSON.stringify(standardLook(standard));
    return isStandard ? standard : looks.letterFor(look);
  });
  const capsules = createLegend<string>(LETTERS_FOR_BONUSES);
  const bonusRows =
    bonuses &&
    drawPicture(
      bonuses,
      rules.columns,
      ({ capsule }) => letterOfBonus(capsule) ?? capsules.letterFor(capsule),
    );
  return {
    name,
    author,
    legend: looks.table(),
    bricks: rows,
    bonusLegend: capsules.table(),
    bonuses: bonusRows,
  };
}

/** Letters that the writer does not use in their standard meaning. */
const LETTERS_FOR_BRICKS = 'abcdefghijklmnopqrstuvwxyz';
const LETTERS_FOR_BONUSES = 'ABCDEFGHIJKLMNOPQRSTUV';

/** Gives each new meaning one of the `spare` letters, then one from U+0100 on, where there are enough. */
function createLegend<T>(spare: string) {
  const entries = new Map<string, [letter: string, meaning: T]>();
  return {
    letterFor(meaning: T): string {
      const key = JSON.stringify(meaning);
      const next = spare[entries.size] ?? String.fromCharCode(0x100 + entries.size);
      if (!entries.has(key)) entries.set(key, [next, meaning]);
      return entries.get(key)![0];
    },
    table: () => (entries.size > 0 ? Object.fromEntries(entries.values()) : undefined),
  };
}
