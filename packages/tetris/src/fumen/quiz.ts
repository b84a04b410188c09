// A quiz is a comment that gives the pieces to play: `#Q=[held](current)next`, then perhaps a
// semicolon and another quiz or a plain comment. Each page that locks a piece takes it off.
import type { Piece } from '../types';

/** A quiz, in parts. Each of the first two is a letter or ''. */
export interface Quiz {
  readonly held: string;
  readonly current: string;
  /** The next pieces, and whatever follows them. */
  readonly rest: string;
}

/** The quiz that a comment is, if it is one. */
export function parseQuiz(comment: string): Quiz | undefined {
  if (!comment.startsWith('#Q=')) return undefined;
  const parts = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)(.*)$/i.exec(comment.replace(/\s/g, ''));
  return parts ? { held: parts[1]!, current: parts[2]!, rest: parts[3]! } : undefined;
}

export const formatQuiz = ({ held, current, rest }: Quiz): string =>
  `#Q=[${held}](${current})${rest}`;

/** What the next page shows after `piece` has locked, or none has: a quiz, or a plain comment. */
export function advanceQuiz(quiz: Quiz, piece: Piece | undefined): Quiz | string {
  const now = fillCurrent(quiz);
  if (typeof now === 'string') return now;
  const { held, current, rest } = now;
  if (piece === current) return fillCurrent(drawNext(held, rest));
  if (piece === held) return fillCurrent(drawNext(current, rest));
  const holdsFirst = held === '' && piece === rest.charAt(0);
  return holdsFirst ? fillCurrent(drawNext(current, rest.slice(1))) : now;
}

function drawNext(held: string, rest: string): Quiz {
  if (rest.startsWith(';')) return { held, current: '', rest };
  return { held, current: rest.charAt(0), rest: rest.slice(1) };
}

/** With no current piece, the held one comes out. With none at all, what follows takes over. */
function fillCurrent(quiz: Quiz): Quiz | string {
  let now: Quiz | string = quiz;
  while (typeof now !== 'string' && now.current === '') {
    const { held, rest }: Quiz = now;
    if (held !== '') now = { held: '', current: held, rest };
    else if (/^[^;]/.test(rest)) now = drawNext('', rest);
    else now = parseQuiz(rest.slice(1)) ?? rest.slice(1);
  }
  return now;
}
