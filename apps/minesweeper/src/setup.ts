// The kinds of game that the page deals, and the one that the player chose last.
import { createRandom, createSession, randomSeed, type SessionOf } from '@recreo/core';
import {
  DIFFICULTIES,
  engine,
  rulesOf,
  type DealOptions,
  type Difficulty,
  type Neighbours,
  type Options,
  type Shape,
  type Size,
  type Variant,
} from '@recreo/minesweeper';
import type { GameId } from '@recreo/minesweeper/video';
import { common, createStore } from '@recreo/ui';
import * as v from 'valibot';
import { t } from './words';

export type Session = SessionOf<typeof engine>;

type ShapedSize = Size & { readonly shape?: Shape | undefined };

/** All of a deal's options but its seed. */
export interface Setup {
  readonly size: Difficulty | ShapedSize;
  readonly noGuess: boolean;
  readonly questionMarks: boolean;
  readonly neighbours: Neighbours;
  readonly wrap: boolean;
}

export const DEFAULT_SETUP: Setup = {
  size: 'easy',
  noGuess: false,
  questionMarks: false,
  neighbours: 'square',
  wrap: false,
};

export const lastSetup = createStore<Setup>({
  key: 'minesweeper:setup',
  version: 1,
  schema: v.object({
    size: v.union([
      v.picklist(['easy', 'medium', 'hard']),
      v.object({
        rows: v.number(),
        columns: v.number(),
        mines: v.number(),
        shape: v.optional(v.array(v.string())),
      }),
    ]),
    noGuess: v.boolean(),
    questionMarks: v.optional(v.boolean(), false),
    neighbours: v.optional(
      v.union([
        v.picklist(['square', 'cross', 'knight', 'hex']),
        v.array(v.tuple([v.number(), v.number()])),
      ]),
      'square',
    ),
    wrap: v.optional(v.boolean(), false),
  }),
  fallback: DEFAULT_SETUP,
});

/** Every game on the page has a clock. A classic board has no field for its neighbours or edges. */
export const variantOf = ({ questionMarks, neighbours, wrap }: Setup): Variant => ({
  clock: true,
  questionMarks,
  ...(neighbours !== 'square' && { neighbours }),
  ...(wrap && { wrap }),
});

export function deal(setup: Setup, given: Partial<DealOptions> = {}): Session {
  return createSession(engine, {
    ...sizeOptions(setup),
    noGuess: setup.noGuess,
    variant: variantOf(setup),
    seed: randomSeed(),
    ...given,
  });
}

/** A game on a board that was given, with the player's choice of question marks. */
export function onBoard(board: GameId): Session {
  const { questionMarks } = lastSetup.get();
  return createSession(engine, {
    ...board,
    variant: variantOf({ ...DEFAULT_SETUP, questionMarks }),
  });
}

/** Hexagons join only across an even number of rows, so an odd number gets one more. */
function sizeOptions({ size, neighbours, wrap }: Setup) {
  const sides: ShapedSize = typeof size === 'string' ? DIFFICULTIES[size] : size;
  // A link's difficulty may be none of ours, which the engine will say.
  const { shape, ...rectangle } = { ...sides };
  if (shape) return { ...rectangle, shape };
  if (neighbours === 'hex' && wrap && rectangle.rows % 2 === 1) {
    return { ...rectangle, rows: rectangle.rows + 1 };
  }
  return typeof size === 'string' ? { difficulty: size } : rectangle;
}

/** The kind of game that these options deal. A board from a file is of none. */
export function setupOf(options: Options): Setup | undefined {
  if ('layout' in options) return undefined;
  const { questionMarks, neighbours, wrap } = rulesOf(options);
  const rules = { noGuess: options.noGuess ?? false, questionMarks, neighbours, wrap };
  if (options.shape) {
    const { mines } = 'difficulty' in options ? DIFFICULTIES[options.difficulty] : options;
    return { size: sizeOfShape(options.shape, mines), ...rules };
  }
  if ('difficulty' in options) return { size: options.difficulty, ...rules };
  const { rows, columns, mines } = options;
  const easy = { size: 'easy', ...rules } as const;
  const size = { rows, columns, mines };
  // That is, easy with its one more row.
  return JSON.stringify(sizeOptions(easy)) === JSON.stringify(size) ? easy : { size, ...rules };
}

/** The beginner's board of the programs that make recordings, which is smaller than our easy one. */
const BEGINNER: Size = { rows: 8, columns: 8, mines: 10 };

/** The difficulty that a game was dealt at or, for a board that was given, the one of its size. */
export function difficultyOf({ options, state }: Session): Difficulty | undefined {
  const dealt = setupOf(options)?.size;
  if (dealt !== undefined || state.gaps) return typeof dealt === 'string' ? dealt : undefined;
  const { board } = state;
  const hasSize = ({ rows, columns, mines }: Size) =>
    rows === board.length && columns === board[0]!.length && mines === state.mines;
  if (hasSize(BEGINNER)) return 'easy';
  return (Object.keys(DIFFICULTIES) as Difficulty[]).find((name) => hasSize(DIFFICULTIES[name]));
}

export const sizeOfShape = (shape: Shape, mines: number) => ({
  rows: shape.length,
  columns: shape[0]!.length,
  mines,
  shape,
});

/** The table of best times that a kind of game competes in. */
export function categoryOf({ size, noGuess, neighbours, wrap }: Setup): string {
  const parts = [
    typeof size === 'string' ? size : `${size.rows}x${size.columns}x${size.mines}`,
    typeof size !== 'string' && size.shape && `shape-${hashOf(size.shape)}`,
    neighbours !== 'square' && String(neighbours),
    wrap && 'wrap',
    noGuess && 'no-guess',
  ];
  return parts.filter(Boolean).join(' ');
}

/** A shape may have a million cells, which is too long for a name. */
const hashOf = (shape: Shape) =>
  createRandom(shape.join())
    .int(2 ** 32)
    .toString(36);

/** A game's kind in words. */
export function modeOf(session: Session): string {
  const { board, noGuess } = session.state;
  const size = setupOf(session.options)?.size;
  const { neighbours, wrap } = rulesOf(session.state);
  const parts = [
    typeof size === 'string' ? common()[size] : `${board.length} × ${board[0]!.length}`,
    neighbours !== 'square' && t()[typeof neighbours === 'string' ? neighbours : 'ownNeighbours'],
    wrap && t().wrap,
    noGuess && t().noGuess,
  ];
  return parts.filter(Boolean).join(' · ');
}
