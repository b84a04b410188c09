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
