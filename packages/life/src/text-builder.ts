import { GameError } from '@recreo/core';
import { MAX_TEXT_LENGTH } from '@recreo/core/authoring';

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
