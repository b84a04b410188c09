// What the readers and writers of long texts share.
import { GameError } from '@recreo/core';
import { MAX_TEXT_LENGTH, readLines, type Line } from '@recreo/core/authoring';

/** What a forum or a chat puts around a pasted pattern. */
const FENCE = /^\s*(?:```\w*|\[\/?code\])$/i;

/** A text's lines from the one numbered `start`. */
export function* linesOf(text: string, start = 1): Generator<Line, void> {
  for (const line of readLines(text))
    if (line.number >= start && !FENCE.test(line.text)) yield line;
}

/** The lines without their indentation, leaving out the blank ones. */
export function* trimLines(lines: Iterable<Line>): Generator<Line, void> {
  for (const { text, number } of lines) if (text !== '') yield { text: text.trimStart(), number };
}

/** A file in two parts, each of which can be gone through many times. */
export interface Outline {
  /** The lines above the cells, unindented and none blank. A title has become a `#C` comment. */
  readonly head: Iterable<Line>;
  /** The lines from the first cells on, as they were. */
  readonly body: Iterable<Line>;
}

export const invalidFile = (message: string, line?: number): GameError =>
  new GameError('invalid-file', message, line);

/** The error for a file that seems to end too soon, by this `sign`. */
export const cutShort = (sign: string, line: number): GameError =>
  invalidFile(`${sign}. Was the file cut short?`, line);

const PIECES_A_CHUNK = 8192;

/** Builds a long text from small pieces. With `+=`, each piece would keep an object of its own. */
export class TextBuilder {
  private readonly chunks: string[] = [];
  private pieces: string[] = [];
  private length = 0;

  /** By default it stops where the readers do, so that what is written can be read. */
  constructor(private readonly limit = MAX_TEXT_LENGTH) {}

  add(piece: string, times = 1): void {
    this.length += piece.length * times;
    if (this.length > this.limit) {
      const message = `In this format the pattern takes more than ${this.limit} characters.`;
      throw new GameError('too-large', message);
    }
    if (this.pieces.push(times === 1 ? piece : piece.repeat(times)) < PIECES_A_CHUNK) return;
    this.chunks.push(this.pieces.join(''));
    this.pieces = [];
  }

  toString(): string {
    return this.chunks.join('') + this.pieces.join('');
  }
}
