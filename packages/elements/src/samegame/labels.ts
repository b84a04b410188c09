/** SameGame's own text. A number comes as the locale writes it, and then as a number if it may be 1. */
export interface SameGameLabels {
  readonly board: string;
  /** The tiles `A` to `I`, by colour and shape. */
  readonly tileNames: readonly string[];
  readonly empty: string;
  readonly tilesLeft: string;
  readonly scoring: string;
  readonly pointAtBlock: string;
  readonly loneTile: string;
  readonly tiles: (text: string) => string;
  readonly points: (text: string, count: number) => string;
  readonly tapAgain: string;
  readonly hint: string;
  readonly undo: string;
  readonly redo: string;
  readonly removeLargest: string;
  readonly won: string;
  readonly lost: string;
  readonly tilesRemain: (text: string, count: number) => string;
  readonly deducted: (points: string) => string;
}

export const LABELS: SameGameLabels = {
  board: 'Board. Move with the arrows, and remove a block with Enter.',
  tileNames: [
    'red circle',
    'yellow diamond',
    'teal flower',
    'blue triangle',
    'pink star',
    'green frame',
    'purple arch',
    'orange hourglass',
    'cyan bars',
  ],
  empty: 'empty',
  tilesLeft: 'Tiles left',
  scoring: 'Scoring',
  pointAtBlock: 'Pick a block of two or more matching tiles.',
  loneTile: 'A lone tile cannot be removed.',
  tiles: (text) => `${text} tiles`,
  points: (text, count) => `${text} ${Math.abs(count) === 1 ? 'point' : 'points'}`,
  tapAgain: 'Tap again to remove',
  hint: 'Hint',
  undo: 'Undo',
  redo: 'Redo',
  removeLargest: 'Remove largest',
  won: 'You cleared the board!',
  lost: 'No moves left',
  tilesRemain: (text, count) => (count === 1 ? 'One tile remains.' : `${text} tiles remain.`),
  deducted: (points) => `They cost ${points}.`,
};
