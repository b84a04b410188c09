import type { AnyMove, Piece } from '@recreo/tetris';
import type { CommonLabels } from '../authoring';
import { COMMON_LABELS } from '../shared';

/** The text of the Tetris elements. A number that comes as a string is already formatted. */
export interface TetrisLabels extends CommonLabels {
  readonly lines: string;
  /** The counts towards goals of those names. */
  readonly pieces?: string;
  readonly perfectClears?: string;
  /** The count of a finite queue. */
  readonly remaining?: string;
  readonly next: string;
  readonly held: string;
  readonly nothing: string;
  readonly piece: (letter: Piece) => string;
  readonly field: (height: number, rows: number, piece: Piece | undefined) => string;
  readonly ready: string;
  readonly paused: string;
  /** The heading of a game that is over, by its status. */
  readonly endings: Readonly<Record<'won' | 'lost' | 'ended', string>>;
  readonly finalScore: (score: string) => string;
  readonly orPress: string;
  readonly controls: string;
  readonly moves: Readonly<Record<AnyMove['type'], string>>;
  /** By the number of lines, from 0. More than it names are given as a number. */
  readonly clears: readonly string[];
  readonly spin: (piece: Piece, isMini: boolean) => string;
  readonly backToBack: string;
  readonly combo: (count: number) => string;
  readonly perfectClear: string;
}

/** The English text. */
export const LABELS: Required<TetrisLabels> = {
  ...COMMON_LABELS,
  lines: 'Lines',
  pieces: 'Pieces',
  perfectClears: 'Perfect clears',
  remaining: 'To come',
  next: 'Next',
  held: 'Hold',
  nothing: 'Nothing',
  piece: (letter) => `Piece ${letter}`,
  field: (height, rows, piece) =>
    `Playing field. Stack height: ${height} of ${rows}.${piece ? ` Piece ${piece}.` : ''}`,
  ready: 'Ready?',
  paused: 'Paused',
  endings: { won: 'Finished!', lost: 'Game Over', ended: 'Time’s up' },
  finalScore: (score) => `${score} points`,
  orPress: 'or press',
  controls: 'Controls',
  moves: {
    left: 'Move left',
    right: 'Move right',
    softDrop: 'Soft drop',
    hardDrop: 'Hard drop',
    rotateCw: 'Turn right',
    rotateCcw: 'Turn left',
    rotate180: 'Half turn',
    hold: 'Hold',
  },
  clears: ['', 'Single', 'Double', 'Triple', 'Tetris!'],
  spin: (piece, isMini) => `${isMini ? 'Mini ' : ''}${piece}-spin`,
  backToBack: 'Back to back',
  combo: (count) => `Combo ${count}`,
  perfectClear: 'Perfect clear!',
};
