// What the five formats have in common: a layout, and what the mouse did over it.
import { GameError, type Position } from '@recreo/core';
import { drawRows, MINE, placeMines, SAFE } from '../board';
import type { Layout, Size } from '../types';
import type { VideoFormat } from './types';

/** Half an hour of a mouse that never rests, and reports a thousand times a second. */
const MAX_EVENTS = 2_000_000;

/** A program reads its clock apart from its mouse, so its times may disagree by some milliseconds. */
export const CLOCK_TOLERANCE = 100;

/** The side of a cell in pixels, unless a file gives another. */
export const CELL_PIXELS = 16;

/** A move, and the press and the release of each button. Every format lists them in this order. */
export const BASIC_EVENTS = [
  'move',
  'leftDown',
  'leftUp',
  'rightDown',
  'rightUp',
  'middleDown',
  'middleUp',
] as const;

export type EventType =
  | (typeof BASIC_EVENTS)[number]
  /** The left button, with Shift held. */
  | 'shiftDown'
  /** The left and the right, of which one may be down already. */
  | 'bothDown'
  /** A flag from before the clock started, of which only the place was kept. */
  | 'earlyFlag'
  /** The player turned question marks on or off. */
  | 'switchMarks';

/** Its time is in milliseconds from any origin, and its place in pixels from the top left cell. */
export interface MouseEvent {
  readonly type: EventType;
  readonly time: number;
  readonly x: number;
  readonly y: number;
}

/** What a reader finds in a file, before any of it is played. */
export interface Recording {
  readonly program: string;
  readonly player: string;
  readonly layout: Layout;
  readonly events: readonly MouseEvent[];
  readonly cellPixels: number;
  readonly questionMarks: boolean;
  /** The player had seen the board before, or used a cheat. */
  readonly assisted?: boolean;
  /** The time that the file states. */
  readonly milliseconds?: number | undefined;
  /** The ends that agree with what the file states, if it states any. */
  readonly endings?: readonly ('won' | 'lost' | 'playing')[] | undefined;
}

export function addEvent(events: MouseEvent[], event: MouseEvent): void {
  if (events.length === MAX_EVENTS) {
    throw new GameError('too-large', `The recording has more than ${MAX_EVENTS} mouse events.`);
  }
  events.push(event);
}

/** The layout of a list of mines, which `nextMine` reads one at a time. */
export function readMines(format: VideoFormat, size: Size, nextMine: () => Position): Layout {
  return placeMines(checkSize(format, size), nextMine, (fault) => invalid(format, fault));
}

/** The layout of a bit for each cell, in reading order and from the highest bit of each byte. */
export function drawBitmap(bitmap: Uint8Array, rows: number, columns: number): Layout {
  return drawRows(rows, columns, (row, column) => {
    const cell = row * columns + column;
    return bitmap[cell >> 3]! & (0x80 >> (cell & 7)) ? MINE : SAFE;
  });
}

export function checkSize(format: VideoFormat, size: Size): Size {
  const { rows, columns, mines } = size;
  if (mines < rows * columns) return size;
  throw invalid(format, `claims ${mines} mines on ${rows} × ${columns}, which is no game`);
}

/** The modes of RMV, which EVF took over and added to. */
const SEEN_BEFORE_MODE = 1;
const CHEAT_MODE = 2;
/** In the modes up to this one, which differ in how they lay the mines, a click does the usual. */
const LAST_PLAIN_MODE = 10;

/** Whether a mode of RMV or EVF gives help. It throws if the mode has other rules than ours. */
export function isAssistedMode(format: VideoFormat, mode: number): boolean {
  if (mode <= LAST_PLAIN_MODE) return mode === SEEN_BEFORE_MODE || mode === CHEAT_MODE;
  throw unsupported(format, `is of mode ${mode}, whose rules are not the classic ones`);
}

export const invalid = (format: VideoFormat, fault: string, line?: number): GameError =>
  new GameError('invalid-file', `The ${format} recording ${fault}.`, line);

export const cutShort = (format: VideoFormat, line?: number): GameError =>
  invalid(format, 'is cut short', line);

export const unsupported = (format: VideoFormat, fault: string, line?: number): GameError =>
  new GameError('unsupported', `The ${format} recording ${fault}.`, line);

export const unknownVersion = (format: VideoFormat, version: string | number, line?: number) =>
  unsupported(format, `is of an unknown version, ${version}`, line);
