import { GameError } from '@recreo/core';
import type { Line } from '@recreo/core/authoring';
import { findExtent, type Contents } from '../pattern';
import { TextBuilder } from '../text-builder';
import { forEachRun } from '../tree/bands';
import { Sketch } from '../tree/sketch';
import { highestState } from '../tree/states';
import { formatNotes, type Notes } from './notes';
import { isRow, Picture } from './picture';
import type { Cells } from './rle-runs';

/** Reads the rows of a plaintext file, among which a blank line is a dead row. */
export function readRows(lines: Iterable<Line>, notes: Notes): Cells {
  const picture = new Picture(lines, notes);
  const sketch = new Sketch();
  let width = 0;
  let height = 0;
  let y = 0;
  for (const line of lines) {
    if (isRow(line)) {
      width = Math.max(width, picture.draw(sketch, line, 0, y));
      height = ++y;
    } else if (line.text === '') {
      y++;
    } else {
      notes.add({ ...line, text: line.text.trimStart() });
    }
  }
  return { tree: sketch.toTree(), width, height };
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
