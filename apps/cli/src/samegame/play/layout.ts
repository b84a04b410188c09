// Arranges lines of text, whose ANSI styles take no room.
import { stripVTControlCharacters } from 'node:util';
import type { Paint } from '../../common/color';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** Some room to draw in, and the styles to draw with. */
export interface Area extends Size {
  readonly paint: Paint;
}

export const widthOf = (line: string): number => stripVTControlCharacters(line).length;

/** A change in the score, such as `+4` or `-5`. */
export const signed = (points: number): string => (points < 0 ? `${points}` : `+${points}`);

export const spaces = (count: number): string => ' '.repeat(Math.max(0, count));

/** `lines` in the middle of `columns`, moved as one so that their left edges stay in line. */
export function center(lines: readonly string[], columns: number): string[] {
  const margin = spaces((columns - Math.max(0, ...lines.map(widthOf))) >> 1);
  return lines.map((line) => margin + line);
}

/** Exactly `rows` lines, with `lines` in the middle. */
export function middle(lines: readonly string[], rows: number): string[] {
  const above = Math.max(0, (rows - lines.length) >> 1);
  return Array.from({ length: rows }, (_, row) => lines[row - above] ?? '');
}

/** `left` and `right` at the two ends of a line. `right` is left out if they would meet. */
export function spread(left: string, right: string, columns: number): string {
  const gap = columns - widthOf(left) - widthOf(right);
  return gap > 0 ? left + spaces(gap) + right : left + spaces(columns - widthOf(left));
}

/** Plain text in lines of at most `columns`, broken at spaces where there are any. */
export function wrap(text: string, columns: number): string[] {
  const line = new RegExp(`\\S.{0,${columns - 1}}(?= |$)|\\S{${columns}}`, 'gu');
  return text.match(line) ?? [];
}
