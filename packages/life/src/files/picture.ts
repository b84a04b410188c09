// Rows of cells as people draw them: dots or spaces for the dead, perhaps indented or spread out.
import { GameError } from '@recreo/core';
import { show, type Line } from '@recreo/core/authoring';
import type { Sketch } from '../tree/sketch';
import type { Notes } from './notes';

const LIVE = 'Oo*';

const indentOf = (text: string) => text.search(/\S/);

/** Whether a line of a picture is a row, and not blank or a comment. */
export const isRow = ({ text }: Line): boolean => /^\s*[^\s#!]/.test(text);

/** What white space means in one picture, which only all its rows together can tell. */
export class Picture {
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
      throw new GameError('invalid-file', message, shifted.number);
    }
  }

  /** Adds a row to a sketch, with its first cell at (x, y), and gives its length in cells. */
  draw(sketch: Sketch, line: Line, x: number, y: number): number {
    const { text, number } = line;
    const dead = this.hasDeadSpaces ? ' ' : '.b';
    let cells = 0;
    let run = 0;
    const endRun = () => {
      if (run > 0) sketch.add(x + cells - run, y, run, number);
      run = 0;
    };
    const start = this.hasDeadSpaces ? this.margin : indentOf(text);
    for (let at = start; at < text.length; at += this.stride, cells++) {
      if (LIVE.includes(text[at]!)) run++;
      else if (dead.includes(text[at]!)) endRun();
      else throw stray(line, at);
    }
    endRun();
    return cells;
  }
}

function stray({ text, number }: Line, at: number): GameError {
  const symbol = String.fromCodePoint(text.codePointAt(at)!);
  const message = `Unexpected ${show(symbol)} in column ${at + 1}; expected . for a dead cell, and O or * for a live one.`;
  return new GameError('invalid-file', message, number);
}
