import type { CommonLabels } from '../authoring';

/** The text for boards other than the classic one. `cells` is a list in words. */
const BOARD_LABELS = {
  gap: 'no cell',
  counts: (cells: string) => `counting ${cells}`,
  hexagons: 'The cells are hexagons, and every second row sits half a cell to the right.',
  knights: 'A number counts the cells a knight’s move away.',
  joined: 'Opposite edges join.',
  pointAtNumber: 'Point at a number or tap it to see its cells.',
};

/** A `cell` is a cell's name, and `percent` a whole number. */
const CLASSIC_LABELS = {
  board: 'Minefield. Move with the arrows, reveal with Enter and flag with F.',
  hidden: 'hidden',
  flagged: 'flagged',
  questioned: 'question mark',
  wrongFlag: 'wrong flag',
  mine: 'mine',
  exploded: 'exploded mine',
  around: (mines: number) => (mines === 1 ? '1 mine around' : `${mines} mines around`),
  risk: (percent: string) => `${percent}% chance of a mine`,
  ringed: 'ringed',
  mines: 'Mines',
  flagMode: 'Flag mode',
  hint: 'Hint',
  wholeBoard: 'Whole board',
  prompt: 'Reveal a cell. A right click or a long press plants a flag.',
  thinking: 'Working it out…',
  tooHard: 'This position is too hard to work out.',
  noBoard: 'No board with so many mines was found that needs no guess.',
  safeAt: (cell: string) => `${cell} is safe.`,
  guessAt: (cell: string, percent: string) =>
    `No cell is certain. The best guess: ${cell}, with a ${percent}% risk.`,
  byOneNumber: 'The ringed number has all its mines.',
  byTwoNumbers: 'Compare the two ringed numbers.',
  byLongerCount: (numbers: number) => `It follows from the ${numbers} ringed numbers together.`,
  byMineCounter: 'It follows from the total of mines and the ringed numbers.',
  removeFlag: 'Take its flag off first.',
  won: 'Field cleared!',
  lost: 'Boom!',
  hadSafeMove: 'There was a safe move. The safe cells are starred.',
  hadToGuess: 'No cell was certainly safe: you had to guess.',
};

/** The element's text in English. */
export const LABELS = { ...CLASSIC_LABELS, ...BOARD_LABELS };

/** The text that `labels` can replace. */
export type MinesweeperLabels = Readonly<typeof CLASSIC_LABELS & Partial<typeof BOARD_LABELS>> &
  CommonLabels;
