import type { Position } from '@recreo/core';

/**
 * `text` with the control characters that could command a terminal written as `\u001b` and the
 * like. Tabs and line ends stay. JSON keeps its value, since that is its own escape.
 */
export function printable(text: string): string {
  const escape = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[^\P{Cc}\t\n]/gu, escape);
}

/** Prints a result on standard output. It may be styled, so a user's text in it needs `oneLine`. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Prints a result for `--json`, on one line. */
export function printJson(value: unknown): void {
  print(printable(JSON.stringify(value)));
}

/** Tells the user something that is not a result, on standard error. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** A number for people, such as `1,234.50`, the same in every locale. */
export function formatNumber(value: number | bigint, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return new Intl.NumberFormat('en-US', digits).format(value);
}

/** A count with its noun, such as `1 game` or `2,000 games`. */
export const countOf = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Such as `2,000 games in 1.6 s, 1,250 a second`. */
export function describeRate(count: number, noun: string, milliseconds: number): string {
  const seconds = milliseconds / 1000;
  const rate = formatNumber(count / seconds, count / seconds < 100 ? 1 : 0);
  return `${countOf(count, noun)} in ${formatNumber(seconds, 1)} s, ${rate} a second`;
}

/** A cell as people count, from 1. */
export const describeCell = ({ row, column }: Position): string =>
  `row ${row + 1}, column ${column + 1}`;
