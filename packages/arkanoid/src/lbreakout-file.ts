// LBreakout level sets: an optional `Version:` line, then 41 lines for each level.
import { GameError, type ErrorCode, type Position } from '@recreo/core';
import { show, type Writable } from '@recreo/core/authoring';
import { bonusOfLetter, letterOfBonus } from './lbreakout-bonuses';
import { checkLevelsToWrite, MAX_LEVELS, MAX_NAME_LENGTH, within } from './levels';
import {
  createPools,
  drawPicture,
  nearestLetter,
  readPicture,
  standardLook,
  type Look,
} from './picture';
import { choiceOf } from './rules';
import type { Bonus, Brick, CapsuleKind, Level, Variant } from './types';
import type { Findings, WarningCode } from './warnings';

const COLUMNS = 14;
const ROWS = 18;

/** The line that begins a level. As in LBreakout, anything may follow its colon. */
export const LEVEL_HEADING = /^[ \t]*level:/im;

/** LBreakout's bricks, and under each the letter of ours that it looks like. */
const THEIRS = 'E#@abcvxyzdefghijkFGHIJK*!';
const OURS = '###1234123ROYGBPCWYGBPCW*!';
const REGENERATING = 'xyz';

/** The one wall that no ball breaks. */
const SOLID = 'E';

/** What a brick drops under the presets, for the bonuses that are like one of their capsules. */
const NEAREST_CAPSULES: Readonly<Record<string, CapsuleKind>> = {
  '+': 'enlarge',
  '<': 'slow',
  s: 'catch',
  b: 'split',
  p: 'laser',
  l: 'life',
};

type Warn = (code: WarningCode, name?: string) => void;

/** Reads a level set from decoded text. What it cannot keep, it notes in `findings`. */
export function readLBreakout(text: string, findings: Findings): Level<string>[] {
  const lines = new Lines(text);
  const levels: Level<string>[] = [];
  const pools = createPools();
  const warn: Warn = (code, name) => findings.note(code, levels.length, name);
  if (LEVEL_HEADING.test(text)) skipTitle(lines);
  do {
    // Sets that were joined into one file have a version line each.
    while (lines.skipBlanks() && /^\s*version:/i.test(lines.peek())) lines.take('the version');
    if (levels.length === MAX_LEVELS) {
      throw new GameError('too-large', `There are over ${MAX_LEVELS} levels.`, lines.number + 1);
    }
    levels.push(readLevel(lines, pools, warn));
  } while (lines.skipBlanks());
  return levels;
}

/** Passes over any text above the first level, but not over the rest of a level that lost its start. */
function skipTitle(lines: Lines): void {
  const belongsToLevel = /^\s*(level:|bricks:\s*$|bonus:\s*$|(?=.*\.\.)\S{14}\s*$)/i;
  while (!belongsToLevel.test(lines.peek().slice(0, 100))) lines.take('"Level:"');
}

function lookOf(letter: string, bonus: string): Look | undefined {
  const ours = OURS[THEIRS.indexOf(letter)];
  if (!ours) return undefined;
  const { color, hits, kind } = standardLook(ours)!;
  const look: Writable<Look> = { color, hits };
  if (hits && NEAREST_CAPSULES[bonus]) look.capsule = NEAREST_CAPSULES[bonus];
  if (kind ?? REGENERATING.includes(letter)) look.kind = kind ?? 'regenerating';
  if (letter === SOLID) look.solid = true;
  return look;
}

function readLevel(lines: Lines, pools: ReturnType<typeof createPools>, warn: Warn): Level<string> {
  readHeading(lines, 'Level:');
  const author = readName(lines, "the level's author");
  const name = readName(lines, "the level's name");
  const rows = readRows(lines, 'Bricks:', 'bricks', warn);
  const bonusRows = readRows(lines, 'Bonus:', 'bonuses', warn);

  const bricks = readPicture(rows, (letter, row, column) => {
    const look = lookOf(letter, bonusRows[row]![column] ?? ' ');
    if (!look) warn('unknown-bricks', letter);
    return look && pools.brickOf(look, row, column);
  });
  const bonuses = readPicture(bonusRows, (letter, row, column) => {
    const capsule = bonusOfLetter(letter);
    if (!capsule) warn('other-bonuses', letter);
    return capsule && pools.bonusOf({ capsule }, row, column);
  });
  return { name, ...(author && { author }), bricks, ...(bonuses.length > 0 && { bonuses }) };
}

/** Gives the heading's indentation. */
function readHeading(lines: Lines, heading: string): string {
  const text = lines.take(`"${heading}"`);
  const words = text.trimStart();
  if (words.slice(0, heading.length).toLowerCase() === heading.toLowerCase()) {
    return text.slice(0, text.length - words.length);
  }
  throw lines.fault(`Expected "${heading}", not ${show(text)}.`);
}

function readName(lines: Lines, what: string): string {
  const name = lines.take(what).trim();
  if (name.length <= MAX_NAME_LENGTH) return name;
  throw lines.fault(`There are over ${MAX_NAME_LENGTH} characters in ${what}.`, 'too-large');
}

/** A heading and its rows, without the indentation that they share. */
function readRows(lines: Lines, heading: string, noun: string, warn: Warn): string[] {
  const indentation = readHeading(lines, heading);
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const text = lines.take(`row ${row + 1} of the ${noun}`);
    if (/^(level|bricks|bonus):$/i.test(text.trimStart())) {
      throw lines.fault(`Expected ${ROWS} rows of ${noun}, but there are ${row}.`);
    }
    const cells = text.startsWith(indentation) ? text.slice(indentation.length) : text;
    if (noun === 'bricks' && cells.slice(0, COLUMNS).includes('\t')) {
      throw lines.fault('A tab is no cell; write an empty one as a dot.');
    }
    if (/[^. ]/.test(cells.slice(COLUMNS))) warn('long-rows');
    return cells.slice(0, COLUMNS);
  });
  // A short row is padded, unless it alone is short and the file stops in it.
  if (lines.endedInLine && rows.findIndex((row) => row.length < COLUMNS) === ROWS - 1) {
    throw lines.fault(`The file ends within row ${ROWS} of the ${noun}.`);
  }
  return rows;
}

/**
 * Levels as an LBreakout level set, with the nearest of its colours. It throws `unsupported` for
 * anything that would play otherwise there, such as a brick below row 18 or a power-up of one's own.
 * `variant` is the one that the levels are made for, which the set does not hold.
 */
export function formatLBreakout(levels: readonly Level<string>[], variant?: Variant): string {
  const checked = checkLevelsToWrite(levels, choiceOf('arcade', variant));
  const written = checked.flatMap((level, i) => within(`Level ${i + 1}`, () => writeLevel(level)));
  return `${['Version: 1.00', ...written].join('\n')}\n`;
}

function writeLevel({ name, author = '', bricks, bonuses = [] }: Level<string>): string[] {
  const held = bricks.flatMap(({ row, column, capsule }) =>
    capsule ? { row, column, capsule } : [],
  );
  const bonusLetter = ({ capsule }: Bonus) =>
    letterOfBonus(capsule) ??
    Object.keys(NEAREST_CAPSULES).find((letter) => NEAREST_CAPSULES[letter] === capsule);
  return [
    'Level:',
    ...[author, name].map((text) => text.replace(/[\r\n]+/g, ' ')),
    'Bricks:',
    ...writeRows(bricks, brickLetter),
    'Bonus:',
    ...writeRows([...held, ...bonuses], bonusLetter),
  ];
}

function brickLetter(brick: Brick<string>): string | undefined {
  const { hits, kind, points, powerUp, solid } = brick;
  if (points !== undefined || powerUp) return undefined;
  if (hits === null) return solid ? SOLID : '#';
  if (kind === 'regenerating') return REGENERATING[hits - 1];
  return kind && hits > 1 ? undefined : THEIRS[OURS.indexOf(nearestLetter(brick))];
}

function writeRows<T extends Position>(
  items: readonly T[],
  letterOf: (item: T) => string | undefined,
) {
  const rows = drawPicture(items, COLUMNS, (item) => {
    const { row, column, ...rest } = item;
    const letter = row < ROWS && column < COLUMNS && letterOf(item);
    if (letter) return letter;
    const what = `${JSON.stringify(rest)} in row ${row + 1}, column ${column + 1}`;
    throw new GameError('unsupported', `An LBreakout level set cannot hold ${what}.`);
  });
  return Array.from({ length: ROWS }, (_, row) => rows[row] ?? '.'.repeat(COLUMNS));
}

/** A cursor over lines. Core's reader drops the blank ones at the end, and here they can be rows. */
class Lines {
  /** That of the last line taken, counted from 1. */
  number = 0;
  private start = 0;

  constructor(private readonly text: string) {}

  /** Whether the last line taken ended with the file, and not with a line end. */
  get endedInLine(): boolean {
    return this.start > this.text.length;
  }

  /** An error at the last line taken. */
  fault(message: string, code: ErrorCode = 'invalid-file'): GameError {
    return new GameError(code, message, Math.max(1, this.number));
  }

  peek(): string {
    const end = this.text.indexOf('\n', this.start);
    return this.text.slice(this.start, end < 0 ? undefined : end);
  }

  take(expected: string): string {
    if (this.start >= this.text.length)
      throw this.fault(`The file ends where ${expected} should be.`);
    const line = this.peek();
    this.start += line.length + 1;
    this.number++;
    return line.trimEnd();
  }

  /** Moves to the next line that has text, and says whether there is one. */
  skipBlanks(): boolean {
    while (this.start < this.text.length && this.peek().trim() === '') this.take('a line');
    return this.start < this.text.length;
  }
}
