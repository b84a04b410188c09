import { GameError } from '@recreo/core';

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
  /** False for a last line that has no line end. */
  readonly ended: boolean;
}

/** The lines that are not blank, one or more at a time. */
export async function* readLines(
  bytes: AsyncIterable<Uint8Array>,
  maxLength: number,
): AsyncGenerator<Line[], undefined> {
  let unfinished = '';
  let number = 1;
  let afterReturn = false;
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of bytes) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const piece = decoder.decode(chunk, { stream: true });
    // A CRLF may fall across two pieces.
    const texts = (afterReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    texts[0] = unfinished + texts[0]!;
    unfinished = texts.pop()!;
    const lines = texts
      .map((text) => ({ text, number: number++, ended: true }))
      .filter(({ text }) => text.trim());
    if (lines.length > 0) yield lines;
    if (unfinished.length > maxLength) {
      throw new GameError('too-large', `It is longer than the limit of ${maxLength}.`, number);
    }
  }
  if (unfinished.trim()) yield [{ text: unfinished, number, ended: false }];
}

/** UTF-8, or the UTF-16 that PowerShell's `>` writes. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
}
