// Where a game's options come from: a link, the form for a custom size, or the last visit.
import { createSession, randomSeed, type SessionOf } from '@recreo/core';
import { engine, maxMines, type Difficulty, type Options, type Size } from '@recreo/minesweeper';
import {
  attempt,
  common,
  createStore,
  field,
  h,
  linkParameter,
  numberInput,
  openDialog,
  refresh,
} from '@recreo/ui/legacy';
import * as v from 'valibot';
import { t } from './words';

export type Session = SessionOf<typeof engine>;

/** A kind of game: all of a deal's options but its seed. */
export interface Setup {
  readonly size: Difficulty | Size;
  readonly noGuess: boolean;
}

/** Larger boards open from files and links, but are no fun to deal by accident. */
const MAX_CUSTOM_SIDE = 100;

const LINK_PARAMETERS = ['seed', 'difficulty', 'rows', 'columns', 'mines', 'noGuess'];

const DEFAULT_SETUP: Setup = { size: 'easy', noGuess: false };

export const lastSetup = createStore<Setup>({
  key: 'minesweeper:setup',
  version: 1,
  schema: v.object({
    size: v.union([
      v.picklist(['easy', 'medium', 'hard']),
      v.object({ rows: v.number(), columns: v.number(), mines: v.number() }),
    ]),
    noGuess: v.boolean(),
  }),
  fallback: DEFAULT_SETUP,
});

export function deal({ size, noGuess }: Setup, seed = randomSeed()): Session {
  return createSession(engine, {
    ...(typeof size === 'string' ? { difficulty: size } : size),
    noGuess,
    seed,
  });
}

/** The kind of game that these options deal. A board from a file is of none. */
export function setupOf(options: Options): Setup | undefined {
  if ('layout' in options) return undefined;
  const { noGuess = false } = options;
  if ('difficulty' in options) return { size: options.difficulty, noGuess };
  return { size: { rows: options.rows, columns: options.columns, mines: options.mines }, noGuess };
}

/** The table of best times that a kind of game competes in. */
export function categoryOf({ size, noGuess }: Setup): string {
  const name = typeof size === 'string' ? size : `${size.rows}x${size.columns}x${size.mines}`;
  return noGuess ? `${name} no-guess` : name;
}

/** The game of the link, or else one like the last. */
export function firstGame(): Session {
  const last = lastSetup.get();
  return (
    attempt(linkedGame, () => common().badLink) ?? attempt(() => deal(last)) ?? deal(DEFAULT_SETUP)
  );
}

/** A link's values are passed on unchecked: the engine says what is wrong with them. */
function linkedGame(): Session | undefined {
  const [seed, difficulty = 'easy', rows, columns, mines, noGuess] =
    LINK_PARAMETERS.map(linkParameter);
  if (seed === undefined) return undefined;
  const custom = { rows: Number(rows), columns: Number(columns), mines: Number(mines) };
  return deal(
    { size: rows === undefined ? (difficulty as Difficulty) : custom, noGuess: noGuess === 'true' },
    seed,
  );
}

/** Asks for a size, starting from that of the game in play. */
export async function askForSize({ state }: Session): Promise<Size | undefined> {
  const side = (length: number) =>
    numberInput(Math.min(length, MAX_CUSTOM_SIDE), 1, MAX_CUSTOM_SIDE);
  const rows = side(state.board.length);
  const columns = side(state.board[0]!.length);
  const room = () =>
    rows.validity.valid && columns.validity.valid
      ? maxMines(rows.valueAsNumber, columns.valueAsNumber)
      : 0;
  const mines = numberInput(state.mines, 0, room);
  const sides = h(
    'div',
    { class: 'pairs', on: { input: () => refresh() } },
    field(common().rows, rows),
    field(common().columns, columns),
  );
  const accepted = await openDialog({
    title: t().customGame,
    accept: common().play,
    body: [sides, field(t().mines, mines)],
  });
  if (!accepted) return undefined;
  return { rows: rows.valueAsNumber, columns: columns.valueAsNumber, mines: mines.valueAsNumber };
}
