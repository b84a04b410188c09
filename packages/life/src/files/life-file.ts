// Life 1.05 and 1.06, the formats of Alan Hensel's collection. They are read and not written.
import { GameError } from '@recreo/core';
import { show, type Line } from '@recreo/core/authoring';
import type { Contents } from '../pattern';
import { CONWAY, parseWorld } from '../rule';
import { Sketch } from '../tree/sketch';
import type { Point } from '../types';
import { Notes, trimLines } from './notes';
import { drawRow } from './plaintext-file';

/** Reads Life 1.05: blocks of dots and stars, each under its position. */
export function readLife105(lines: Iterable<Line>): Contents {
  const notes = new Notes();
  const sketch = new Sketch();
  let [x, y, width] = [0, 0, 0];
  let isPositioned = false;

  for (const line of trimLines(lines)) {
    const { text, number } = line;
    if (/^#P(?![a-z])/i.test(text)) {
      ({ x, y } = readPoint({ text: text.slice(2).trim() || '0 0', number }));
      isPositioned = true;
    } else if (text.startsWith('#')) {
      readNote(line, notes);
    } else {
      drawRow(sketch, line, x, y++);
      width = Math.max(width, text.length);
    }
  }
  return notes.with(sketch.toTree(), isPositioned ? undefined : { width, height: y });
}

/** Reads Life 1.06: the coordinates of a live cell on each line. */
export function readLife106(lines: Iterable<Line>): Contents {
  const notes = new Notes();
  const sketch = new Sketch();
  for (const line of trimLines(lines)) {
    if (line.text.startsWith('#')) {
      readNote(line, notes);
    } else {
      const { x, y } = readPoint(line);
      sketch.add(x, y, 1, line.number);
    }
  }
  return notes.with(sketch.toTree());
}

function readNote(line: Line, notes: Notes): void {
  const { text, number } = line;
  if (/^#N$/i.test(text)) notes.world = { rule: CONWAY, surface: undefined };
  else if (/^#R(?![a-z]{2})/i.test(text)) notes.world = parseWorld(text.slice(2).trim(), number);
  else if (!/^#Life\b/i.test(text)) notes.addHashLine(line);
}

function readPoint({ text, number }: Line): Point<number> {
  const [, x, y] = /^([-+]?\d+)\s+([-+]?\d+)$/.exec(text) ?? [];
  if (x) return { x: Number(x), y: Number(y) };
  const message = `Expected two whole numbers, x and y, not ${show(text)}.`;
  throw new GameError('invalid-file', message, number);
}
