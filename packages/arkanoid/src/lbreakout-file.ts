// LBreakout level sets: an optional `Version:` line, then 41 lines for each level.
import { GameError, type ErrorCode } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import type { Mutable } from './draft';
import { MAX_LEVELS, MAX_NAME_LENGTH } from './levels';
import { createBrickPool, isBlank, readPicture, standardLook, type Look } from './picture';
import type { CapsuleKind, Level } from './types';
import type { Findings, WarningCode } from './warnings';

const COLUMNS = 14;
const ROWS = 18;

/** The line that begins a level. As in LBreakout, anything may follow its colon. */
export const LEVEL_HEADING = /^[ \t]*level:/im;

/** LBreakout's bricks, and under each the letter of ours that it looks like. */
const THEIRS = 'E#@abcvxyzdefghijkFGHIJK*!';
const OURS = '###1234123ROYGBPCWYGBPCW*!';
const REGENERATING = 'xyz';

const BONUSES: Readonly<Record<string, CapsuleKind>> = {
  '+': 'enlarge',
  '<': 'slow',
  s: 'catch',
  b: 'split',
  p: 'laser',
  l: 'life',
};

type Warn = (code: WarningCode, name?: string) => void;

/** Reads a level set from decoded text. What it cannot keep, it notes in `findings`. */
export function readLBreakout(text: string, findings: Findings): Level[] {
  const lines = new Lines(text);
  const levels: Level[] = [];
  const brickOf = createBrickPool();
  const warn: Warn = (code, name) => findings.note(code, levels.length, name);
  if (LEVEL_HEADING.test(text)) skipTitle(lines);
  do {
    // Sets that were joined into one file have a version line each.
    while (lines.skipBlanks() && /^\s*version:/i.test(lines.peek())) lines.take('the version');
    if (levels.length === MAX_LEVELS) {
      throw new GameError('too-large', `There are over ${MAX_LEVELS} levels.`, lines.number + 1);
    }
    levels.push(readLevel(lines, brickOf, warn));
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
  const look: Mutable<Look> = { color, hits };
  if (hits && BONUSES[bonus]) look.capsule = BONUSES[bonus];
  if (kind ?? REGENERATING.includes(letter)) look.kind = kind ?? 'regenerating';
  return look;
}

function readLevel(lines: Lines, brickOf: ReturnType<typeof createBrickPool>, warn: Warn): Level {
  readHeading(lines, 'Level:');
  const author = readName(lines, "the level's author");
  const name = readName(lines, "the level's name");
  const rows = readRows(lines, 'Bricks:', 'bricks', warn);
  const bonuses = readRows(lines, 'Bonus:', 'bonuses', warn);

  let stray = bonuses.join('').replace(/[. ]/g, '').length;
  const bricks = readPicture(rows, (letter, row, column) => {
    const bonus = bonuses[row]![column] ?? ' ';
    const look = lookOf(letter, bonus);
    if (!look) warn('unknown-bricks', letter);
    if (look?.hits && !isBlank(bonus)) {
      stray--;
      if (!look.capsule) warn('other-bonuses');
    }
    return look && brickOf(look, row, column);
  });
  if (stray > 0) warn('stray-bonuses');
  return { name, ...(author && { author }), bricks };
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
