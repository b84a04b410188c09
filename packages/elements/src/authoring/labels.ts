// What follows the language: the text that all games share, and how numbers are written.

/** The text that any game's element may show or say. */
export interface CommonLabels {
  readonly play: string;
  readonly pause: string;
  readonly resume: string;
  readonly playAgain: string;
  readonly score: string;
  readonly level: string;
  readonly time: string;
  /** A cell's name, from a row and a column that count from 0. */
  readonly cell: (row: number, column: number) => string;
}

export const COMMON_LABELS: CommonLabels = {
  play: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  playAgain: 'Play again',
  score: 'Score',
  level: 'Level',
  time: 'Time',
  cell: (row, column) => `Row ${row + 1}, column ${column + 1}`,
};

// Making a format takes longer than a frame's drawing.
const formats = new Map<string, Intl.NumberFormat>();

/** A number as a language writes it, with this many decimals. */
export function formatNumberIn(lang: string, value: number | bigint, decimals = 0): string {
  const key = `${lang} ${decimals}`;
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(lang, options));
  return formats.get(key)!.format(value);
}

/** Seconds as a clock shows them, such as `1:05.2`. It never rounds up. */
export function formatTimeIn(lang: string, seconds: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const units = Math.floor(seconds * scale + 1e-6);
  const rest = (units % (60 * scale)) / scale;
  const minutes = Math.floor(units / scale / 60);
  return `${minutes}:${rest < 10 ? '0' : ''}${formatNumberIn(lang, rest, decimals)}`;
}
