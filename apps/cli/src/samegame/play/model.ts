// All that the interface knows. `update.ts` turns a key into the next model, `effects.ts` does what
// needs the outside world, and `render.ts` draws. Only the engine makes a state.
import type { Position } from '@recreo/core';
import { clamp } from '@recreo/core/authoring';
import { getBlock, type Block, type Difficulty, type Variant } from '@recreo/samegame';
import type { Session } from '../game-file';
import type { Plan } from './hint';
import type { Messages } from './messages';

export interface Model {
  readonly text: Messages;
  readonly game?: Game;
  /** What has the keyboard, the topmost last. The board has it when there is nothing. */
  readonly layers: readonly Layer[];
  /** Shown until the next key. */
  readonly notice?: Notice | undefined;
  /** Where the last hint came from. */
  readonly plan?: Plan;
  /** The scoring of the next deal. */
  readonly variant?: Variant | undefined;
  /** The file that holds the game while it is unfinished. */
  readonly keptAt?: string | undefined;
}

export interface Game {
  readonly session: Session;
  readonly cursor: Position;
  /** The block under the cursor, kept because a large one takes a while to find. */
  readonly block: Block;
}

export type Layer = Menu | Page | Prompt | Overwrite;

/** The start screen, with the index in `MENU` of the chosen line. */
export interface Menu {
  readonly type: 'menu';
  readonly choice: number;
}

/** Text in place of the board, scrolled down by `top` lines. */
export interface Page {
  readonly type: 'page';
  readonly topic: 'help' | 'found' | 'sorted';
  readonly top: number;
}

/** A file's name being typed. */
export interface Prompt {
  readonly type: 'prompt';
  readonly task: FileTask;
  readonly typed: string;
}

/** The question before a file is replaced. */
export interface Overwrite {
  readonly type: 'overwrite';
  readonly task: SaveTask;
  readonly path: string;
}

export type SaveTask = 'saveState' | 'saveHistory';
export type FileTask = SaveTask | 'load';

export interface Notice {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad';
}

export type Effect =
  | { readonly type: 'deal'; readonly difficulty: Difficulty }
  | { readonly type: 'load'; readonly path: string }
  | { readonly type: SaveTask; readonly path: string; readonly overwrite?: boolean }
  | { readonly type: 'keep' }
  | { readonly type: 'resume' }
  | { readonly type: 'hint' }
  | { readonly type: 'quit' };

export const MENU = ['easy', 'medium', 'hard', 'load'] as const;

/** The names that a prompt takes when nothing is typed. */
export const DEFAULT_FILES: Readonly<Record<FileTask, string>> = {
  load: 'samegame.txt',
  saveState: 'samegame.txt',
  saveHistory: 'samegame-history.txt',
};

/** The first model: the start screen, or the board of `session`. */
export function createModel(text: Messages, session?: Session): Model {
  if (!session) return { text, layers: [{ type: 'menu', choice: 0 }] };
  const game = withCursor(session, { row: Infinity, column: 0 });
  return { text, layers: [], game, variant: session.state.variant };
}

/** The game with its cursor on the cell nearest to a position. */
export function withCursor(session: Session, { row, column }: Position): Game {
  const { board } = session.state;
  const cursor = {
    row: clamp(row, 0, board.length - 1),
    column: clamp(column, 0, board[0]!.length - 1),
  };
  return { session, cursor, block: getBlock(board, cursor) };
}

export function notify(model: Model, text: string, tone: Notice['tone'] = 'plain'): Model {
  return { ...model, notice: { text, tone } };
}

export function open(model: Model, layer: Layer): Model {
  return { ...model, layers: [...model.layers, layer] };
}

export function close(model: Model): Model {
  return { ...model, layers: model.layers.slice(0, -1) };
}
