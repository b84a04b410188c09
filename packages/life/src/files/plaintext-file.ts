import { GameError } from '@recreo/core';
import { show, type Line } from '@recreo/core/authoring';
import { findExtent, type Contents } from '../pattern';
import { TextBuilder } from '../text-builder';
import { forEachRun } from '../tree/bands';
import { Sketch } from '../tree/sketch';
import { formatNotes, Notes } from './notes';

/** Reads a plaintext file: a picture in dots and `O`s, with `!` before each comment. */
export function readPlaintext(lines: Iterable<Line>): Contents {
  const notes = new Notes();
  const sketch = new Sketch();
  let [width, height, y] = [0, 0, 0];

  for (const line of lines) {
    if (line.text.trimStart().startsWith('!')) {
      readComment(line, notes);
    } else if (line.text !== '') {
      drawRow(sketch, line, 0, y);
      width = Math.max(width, line.text.length);
      height = ++y;
    } else if (height > 0) {
      y++;
    }
  }
  return notes.with(sketch.toTree(), { width, height });
}

/** Adds a row of a picture to a sketch, with its first cell at (x, y). */
export function drawRow(sketch: Sketch, { text, number }: Line, x: number, y: number): void {
  const stray = /[^.Oo*]/u.exec(text);
  if (stray) {
    const message = `Unexpected ${show(stray[0])} in column ${stray.index + 1}; expected . for a dead cell, and O or * for a live one.`;
    throw new GameError('invalid-file', message, number);
  }
  for (const run of text.matchAll(/[^.]+/g)) sketch.add(x + run.index, y, run[0].length, number);
}

function readComment({ text, number }: Line, notes: Notes): void {
  const comment = text.trimStart().replace(/^! ?/, '');
  const key = /^(name|author):/i.exec(comment)?.[1]?.toLowerCase() as 'name' | 'author' | undefined;
  if (key && !notes[key]) notes[key] = comment.slice(key.length + 1).trim();
  else notes.addComment(comment, number);
}

/** Writes a plaintext file, which holds no position, rule or generation. */
export function writePlaintext(contents: Contents): string {
  const box = findExtent(contents);
  const [width, height] = [Math.max(1, Number(box.width)), Math.max(1, Number(box.height))];
  const text = new TextBuilder();
  text.add(formatNotes(contents, { name: '!Name: ', author: '!Author: ', comment: '! ' }));

  let [column, row] = [0, 0];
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
    [column, row] = [x + length, y];
  });
  skipTo(0, height);
  return text.toString();
}
