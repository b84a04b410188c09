/** Prints a result, and a line end, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Prints a result for `--json`, on one line. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Tells the user something that is not a result, on standard error. */
export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** A number for people, such as `1,234.50`, the same in every locale. */
export function formatNumber(value: number | bigint, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return new Intl.NumberFormat('en-US', digits).format(value);
}

/** A count with its noun, such as `1 game` or `2,000 games`. */
export const countOf = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
