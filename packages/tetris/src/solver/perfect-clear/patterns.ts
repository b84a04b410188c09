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
  for (const line of readLines(text, MAX_TEXT_LENGTH)) {
    const fault = (message: string) => new GameError('invalid-file', message, line.number);
    for (const source of line.text.replace(/#.*/, '').split(';')) {
      const pattern = parsePattern(source, letters, fault);
      const { length } = patterns[0] ?? pattern;
      if (pattern.length === 0) continue;
      if (pattern.length !== length) {
        throw fault(
          `${show(source.trim())} has ${pattern.length} pieces, not ${length} as before.`,
        );
      }
      patterns.push(pattern);
    }
  }
  if (patterns.length > 0) return patterns;
  throw new GameError('invalid-file', 'There is no pattern. One looks like *p7 or T,[^T]p4.');
}

function parsePattern(
  source: string,
  letters: readonly string[],
  fault: (message: string) => GameError,
): Pattern {
  const everyPiece = letters.map((_, piece) => piece);

  function pieceOf(letter: string): number {
    const piece = letters.indexOf(letters.includes(letter) ? letter : letter.toUpperCase());
    if (piece >= 0) return piece;
    const expected = `one of ${letters.join('')}, or a set such as *, *p4, [SZ]p2 or [^T]!`;
    throw fault(`${show(letter)} in ${show(source.trim())} is not ${expected}.`);
  }

  function setOf(element: string, negated = '', listed?: string): number[] {
    if (listed === undefined) return element.startsWith('*') ? everyPiece : [pieceOf(element)];
    const named = Array.from(listed.replace(/[\s,]/g, ''), pieceOf);
    if (new Set(named).size < named.length) throw fault(`${show(element)} names a piece twice.`);
    return everyPiece.filter((piece) => named.includes(piece) === (negated === ''));
  }

  const slots: Slot[] = [];
  for (const [element, negated, listed, draws = 'p1'] of source.matchAll(ELEMENT)) {
    const choices = setOf(element, negated, listed);
    const count = draws === '!' ? choices.length : Number(draws.slice(1));
    if (count < 1 || count > choices.length) {
      throw fault(`${show(element)} draws ${count} of ${choices.length} pieces.`);
    }
    for (let drawn = 0; drawn < count; drawn++) slots.push({ choices, drawn });
    if (slots.length > MAX_LENGTH) {
      throw new GameError('too-large', `A pattern may have ${MAX_LENGTH} pieces at most.`);
    }
  }
  return slots;
}

export const countOrders = (pattern: Pattern): number =>
  pattern.reduce((count, { choices, drawn }) => count * (choices.length - drawn), 1);
