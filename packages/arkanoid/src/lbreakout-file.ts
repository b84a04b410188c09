// LBreakout level sets: an optional `Version:` line, then 41 lines for each level.
import { GameError } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { COLUMNS } from './field';
import { MAX_LEVELS, MAX_NAME_LENGTH } from './levels';
import { isBlank, readPicture, type Look } from './picture';
import type { Brick, CapsuleKind, Color, Level, Warning } from './types';
import { note, type Findings } from './warnings';

const ROWS = 18;

/** A brick's nearest look, and the warning for what that leaves out. */
type Meaning = readonly [color: Color, hits: Look['hits'], loss?: Warning['code']];

const BRICKS: Readonly<Record<string, Meaning>> = {
  E: ['gold', null],
  '#': ['gold', null],
  '@': ['gold', null],
  a: ['silver', 1],
  b: ['silver', 2],
  c: ['silver', 3],
  v: ['silver', 4],
  x: ['silver', 1, 'regenerating-bricks'],
  y: ['silver', 2, 'regenerating-bricks'],
  z: ['silver', 3, 'regenerating-bricks'],
  d: ['red', 1],
  e: ['orange', 1],
  f: ['yellow', 1],
  g: ['green', 1],
  h: ['blue', 1],
  i: ['pink', 1],
  j: ['cyan', 1],
  k: ['white', 1],
  F: ['yellow', 1],
  G: ['green', 1],
  H: ['blue', 1],
  I: ['pink', 1],
  J: ['cyan', 1],
  K: ['white', 1],
  '*': ['orange', 1, 'explosive-bricks'],
  '!': ['green', 1, 'growing-bricks'],
};

const BONUSES: Readonly<Record<string, CapsuleKind>> = {
  '+': 'enlarge',
  '<': 'slow',
  s: 'catch',
  b: 'split',
  p: 'laser',
  l: 'life',
};

type Warn = (code: Warning['code']) => void;

/** Reads a level set from decoded text. What it cannot keep, it notes in `findings`. */
export function readLBreakout(text: string, findings: Findings): Level[] {
  const lines = new Lines(text);
  const levels: Level[] = [];
  if (lines.skipBlanks() && /^\s*version:/i.test(lines.peek())) lines.take('the version');
  do {
    lines.skipBlanks();
    if (levels.length === MAX_LEVELS) {
      throw new GameError('too-large', `There are over ${MAX_LEVELS} levels.`, lines.number + 1);
    }
    levels.push(readLevel(lines, (code) => note(findings, code, levels.length)));
  } while (lines.skipBlanks());
  return levels;
}

function readLevel(lines: Lines, warn: Warn): Level {
  readHeading(lines, 'Level:');
  const author = readName(lines, "the level's author");
  const name = readName(lines, "the level's name");

  readHeading(lines, 'Bricks:');
  const firstLine = lines.number + 1;
  const bricks = readPicture(readRows(lines, 'bricks', warn), (letter, row, column) => {
    const meaning = BRICKS[letter];
    if (!meaning) {
      const message = `${show(letter)} in column ${column + 1} is not a brick.`;
      throw new GameError('invalid-file', message, firstLine + row);
    }
    const [color, hits, loss] = meaning;
    if (loss) warn(loss);
    return { color, hits };
  });

  readHeading(lines, 'Bonus:');
  const bonuses = readRows(lines, 'bonuses', warn);
  return { name, ...(author && { author }), bricks: addCapsules(bricks, bonuses, warn) };
}

function addCapsules(bricks: readonly Brick[], bonuses: readonly string[], warn: Warn): Brick[] {
  let stray = bonuses.join('').replace(/[. ]/g, '').length;
  const filled = bricks.map((brick) => {
    const letter = bonuses[brick.row]![brick.column] ?? ' ';
    if (isBlank(letter) || brick.hits === null) return brick;
    stray--;
    const capsule = BONUSES[letter];
    if (!capsule) warn('other-bonuses');
    return capsule ? { ...brick, capsule } : brick;
  });
  if (stray > 0) warn('stray-bonuses');
  return filled;
}

function readHeading(lines: Lines, heading: string): void {
  const text = lines.take(`"${heading}"`);
  if (text.trim().toLowerCase() === heading.toLowerCase()) return;
  throw new GameError('invalid-file', `Expected "${heading}", not ${show(text)}.`, lines.number);
}

function readName(lines: Lines, what: string): string {
  const name = lines.take(what).trim();
  if (name.length <= MAX_NAME_LENGTH) return name;
  const message = `There are over ${MAX_NAME_LENGTH} characters in ${what}.`;
  throw new GameError('too-large', message, lines.number);
}

function readRows(lines: Lines, noun: string, warn: Warn): string[] {
  return Array.from({ length: ROWS }, (_, row) => {
    const text = lines.take(`row ${row + 1} of the ${noun}`);
    if (/^(level|bricks|bonus):$/i.test(text)) {
      const message = `Expected ${ROWS} rows of ${noun}, but there are ${row}.`;
      throw new GameError('invalid-file', message, lines.number);
    }
    if (/[^. ]/.test(text.slice(COLUMNS))) warn('long-rows');
    return text.slice(0, COLUMNS);
  });
}

/** A cursor over lines. Core's reader drops the blank ones at the end, and here they can be rows. */
class Lines {
  /** That of the last line taken, counted from 1. */
  number = 0;
  private start = 0;

  constructor(private readonly text: string) {}

  peek(): string {
    const end = this.text.indexOf('\n', this.start);
    return this.text.slice(this.start, end < 0 ? undefined : end);
  }

  take(expected: string): string {
    if (this.start >= this.text.length) {
      const message = `The file ends where ${expected} should be.`;
      throw new GameError('invalid-file', message, Math.max(1, this.number));
    }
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
