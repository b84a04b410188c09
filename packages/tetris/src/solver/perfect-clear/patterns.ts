// The patterns of knewjade's solution-finder, such as `T,*p4`, each of which stands for many orders
// of pieces.
import { GameError, type TextInput } from '@recreo/core';
import { readLines, show } from '@recreo/core/authoring';

const MAX_TEXT_LENGTH = 4_194_304;
const MAX_LENGTH = 100;

/** A piece, or a set of them with how many to draw. Anything else but a separator is a mistake. */
const ELEMENT = /(?:\*|\[(\^?)([^[\]]*)\])(!|p\d+)?|[^\s,'"]/gi;

/** One place in an order. */
interface Slot {
  /** The pieces that it may have, as indexes in the rules' `letters`. */
  readonly choices: readonly number[];
  /** How many of the slots before it are drawn from the same set, and so have other pieces. */
  readonly drawn: number;
}

export type Pattern = readonly Slot[];

/** Patterns of one length, on lines of their own or between semicolons. `#` starts a comment. */
export function parsePatterns(text: TextInput, letters: readonly string[]): Pattern[] {
  const patterns: Pattern[] = [];
  // A long file repeats a few elements, which then share their slots.
  const known = new Map<string, Slot[]>();
  for (const line of readLines(text, MAX_TEXT_LENGTH)) {
    for (const source of line.text.replace(/#.*/, '').split(';')) {
      const fault = (reason: string) =>
        new GameError('invalid-file', `In ${show(source.trim())}, ${reason}.`, line.number);
      const pattern: Slot[] = [];
      for (const element of source.matchAll(ELEMENT)) {
        if (!known.has(element[0])) known.set(element[0], slotsOf(element, letters, fault));
        if (pattern.push(...known.get(element[0])!) <= MAX_LENGTH) continue;
        throw new GameError(
          'too-large',
          `A pattern may have ${MAX_LENGTH} pieces at most.`,
          line.number,
        );
      }
      if (pattern.length === 0) continue;
      const { length } = patterns[0] ?? pattern;
      if (pattern.length !== length) {
        throw fault(`the number of pieces is ${pattern.length}, and not ${length} as before`);
      }
      patterns.push(pattern);
    }
  }
  if (patterns.length > 0) return patterns;
  throw new GameError('invalid-file', 'There is no pattern. One looks like *p7 or T,[^T]p4.');
}

function slotsOf(
  [element, negated, listed, draws = 'p1']: RegExpExecArray,
  letters: readonly string[],
  fault: (reason: string) => GameError,
): Slot[] {
  function pieceOf(letter: string): number {
    const piece = letters.indexOf(letters.includes(letter) ? letter : letter.toUpperCase());
    if (piece >= 0) return piece;
    const expected = `one of ${letters.join('')}, or a set such as *, *p4, [SZ]p2 or [^T]!`;
    throw fault(`${show(letter)} is not ${expected}`);
  }

  const isAny = element.startsWith('*');
  const named = isAny ? [] : Array.from((listed ?? element).replace(/[\s,]/g, ''), pieceOf);
  if (new Set(named).size < named.length) throw fault(`${show(element)} names a piece twice`);
  const others = letters.map((_, piece) => piece).filter((piece) => !named.includes(piece));
  const choices = isAny || negated ? others : named;
  const count = draws === '!' ? choices.length : Number(draws.slice(1));
  if (count < 1 || count > choices.length) {
    throw fault(`${show(element)} draws ${count} of ${choices.length} pieces`);
  }
  return Array.from({ length: count }, (_, drawn) => ({ choices, drawn }));
}

export const countOrders = (pattern: Pattern): number =>
  pattern.reduce((count, { choices, drawn }) => count * (choices.length - drawn), 1);
