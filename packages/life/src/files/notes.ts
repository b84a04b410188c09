import { GameError } from '@recreo/core';
import type { Line } from '@recreo/core/authoring';
import type { Contents } from '../pattern';
import type { World } from '../rule';
import type { Tree } from '../tree/tree';

const MAX_COMMENTS = 100_000;

/** What a file says besides its cells, gathered as it is read. */
export class Notes {
  world: World | undefined;
  generation = 0n;
  name: string | undefined;
  author: string | undefined;
  private readonly comments: string[] = [];

  addComment(text: string, line: number): void {
    if (this.comments.push(text) <= MAX_COMMENTS) return;
    throw new GameError('too-large', `The file has more than ${MAX_COMMENTS} comments.`, line);
  }

  /** Takes a `#` line that means nothing special in its format. A second name is a comment. */
  addHashLine({ text, number }: Line): void {
    const tag = /^#[NO]\s/.test(text) ? text.charAt(1) : '';
    if (tag === 'N' && !this.name) this.name = text.slice(2).trim();
    else if (tag === 'O' && !this.author) this.author = text.slice(2).trim();
    else this.addComment(text.replace(/^#(?:[CcDNO](?=\s|$)|C)?\s?/, ''), number);
  }

  with(tree: Tree, frame?: Contents['frame']): Contents {
    const { world, generation, name, author, comments } = this;
    return { tree, frame, world, generation, name, author, comments };
  }
}

/** The name, author and comments as lines, each after its format's prefix. */
export function formatNotes(
  { name, author, comments }: Contents,
  prefixes: { readonly name: string; readonly author: string; readonly comment: string },
): string {
  const write = (prefix: string, text: string) => `${(prefix + text).trimEnd()}\n`;
  const field = (prefix: string, text?: string) =>
    text ? write(prefix, text.replace(/[\r\n]+/g, ' ')) : '';
  const lines = comments.flatMap((comment) => comment.split(/\r\n?|\n/));
  return (
    field(prefixes.name, name) +
    field(prefixes.author, author) +
    lines.map((line) => write(prefixes.comment, line)).join('')
  );
}

/** The prefixes of RLE and macrocell files. */
export const HASH_PREFIXES = { name: '#N ', author: '#O ', comment: '#C ' };

/** The lines without their indentation, leaving out the blank ones. */
export function* trimLines(lines: Iterable<Line>): Generator<Line, void> {
  for (const { text, number } of lines) if (text !== '') yield { text: text.trimStart(), number };
}
