// Rows of cells as people draw them: dots or spaces for the dead, perhaps indented or spread out.
import { GameError } from '@recreo/core';
import { show, type Line } from '@recreo/core/authoring';
import { findExtent, type Contents } from '../pattern';
import { invalidFile, TextBuilder } from '../text';
import { forEachRun } from '../tree/bands';
import { TreeBuilder } from '../tree/builder';
import { highestState } from '../tree/edit';
import { formatNotes, type Notes } from './notes';
import type { Cells } from './rle-runs';

const LIVE = 'Oo*';

const indentOf = (text: string) => text.search(/\S/);

/** Whether a line of a drawing is a row, and not blank or a comment. */
export const isRow = ({ text }: Line): boolean => /^\s*[^\s#!]/.test(text);

/** What white space means in one drawing, which only all its rows together can tell. */
export class Drawing {
  /** With no dots anywhere, a space stands for a dead cell. */
  readonly hasDeadSpaces: boolean;
  /** The indentation that every row has. */
  private readonly margin: number = Infinity;
  /** 2 if there is a separator between each cell and the next. */
  private readonly stride: number;

  constructor(lines: Iterable<Line>, notes: Notes) {
    let hasDots = false;
    let hasGaps = false;
    let isSpread = true;
    let isRagged = false;
    let previous: { indent: number; length: number } | undefined;
    let shifted: Line | undefined;
    for (const line of lines) {
      if (!isRow(line)) continue;
      const indent = indentOf(line.text);
      const row = line.text.slice(indent);
      hasDots ||= /[.b]/.test(row);
      hasGaps ||= row.includes(' ');
      isSpread &&= !/[^ \t,;]{2}/.test(row);
      isRagged ||= row.length !== (previous ?? row).length;
      if (previous && indent !== previous.indent) shifted ??= line;
      previous = { indent, length: row.length };
      this.margin = Math.min(this.margin, indent);
    }

    this.hasDeadSpaces = !hasDots && (hasGaps || shifted !== undefined);
    this.stride = hasDots && isSpread ? 2 : 1;
    if (this.hasDeadSpaces) notes.warn('Spaces were read as dead cells.');
    if (hasDots && isRagged && shifted) {
      const message = 'This row is indented unlike the one above. Write a dot for each dead cell.';
      throw invalidFile(message, shifted.number);
    }
  }

  /** Adds a row to a builder, with its first cell at (x, y), and gives its length in cells. */
  draw(builder: TreeBuilder, line: Line, x: number, y: number): number {
    const { text, number } = line;
    const dead = this.hasDeadSpaces ? ' ' : '.b';
    let cells = 0;
    let run = 0;
    const endRun = () => {
      if (run > 0) builder.add(x + cells - run, y, run, number);
      run = 0;
    };
    const start = this.hasDeadSpaces ? this.margin : indentOf(text);
    for (let at = start; at < text.length; at += this.stride, cells++) {
      if (LIVE.includes(text[at]!)) run++;
      else if (dead.includes(text[at]!)) endRun();
      else throw strayCharacter(line, at);
    }
    endRun();
    return cells;
  }
}

function strayCharacter({ text, number }: Line, at: number): GameError {
  const symbol = String.fromCodePoint(text.codePointAt(at)!);
  const message = `Unexpected ${show(symbol)} in column ${at + 1}; expected . for a dead cell, and O or * for a live one.`;
  return invalidFile(message, number);
}

/** Reads the rows of a plaintext file, among which a blank line is a dead row. */
export function readRows(lines: Iterable<Line>, notes: Notes): Cells {
  const drawing = new Drawing(lines, notes);
  const builder = new TreeBuilder();
  let width = 0;
  let height = 0;
  let y = 0;
  for (const line of lines) {
    if (isRow(line)) {
      width = Math.max(width, drawing.draw(builder, line, 0, y));
      height = ++y;
    } else if (line.text === '') {
      y++;
    } else {
      notes.add({ ...line, text: line.text.trimStart() });
    }
  }
  return { tree: builder.toTree(), width, height };
}

/** Writes a plaintext file, which holds no position, rule or generation. */
export function writePlaintext(contents: Contents): string {
  if (highestState(contents.tree) > 1) {
    throw new GameError('unsupported', 'Plaintext has only two states. Write RLE or a macrocell.');
  }
  const box = findExtent(contents);
  const width = Math.max(1, Number(box.width));
  const height = Math.max(1, Number(box.height));
  const text = new TextBuilder();
  text.add(formatNotes(contents, { name: '!Name: ', author: '!Author: ', comment: '! ' }));

  let column = 0;
  let row = 0;
  const skipTo = (x: number, y: number) => {
    if (y > row) {
      text.add('.', width - column);
      text.add('\n');
      if (y > row + 1) text.add(`${'.'.repeat(width)}\n`, y - row - 1);
      column = 0;
    }
    text.add('.', x - column);
  };
  forEachRun(contents.tree, box, (x, y, length) => {
    skipTo(x, y);
    text.add('O', length);
    column = x + length;
    row = y;
  });
  skipTo(0, height);
  return text.toString();
}
