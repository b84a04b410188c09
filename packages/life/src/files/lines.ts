import { readLines, type Line } from '@recreo/core/authoring';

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
