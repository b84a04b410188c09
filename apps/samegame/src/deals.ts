// Where a game's options come from: a link, the form for a custom size, or the last game.
import { randomSeed } from '@recreo/core';
import { COLORS, type Difficulty, type Options } from '@recreo/samegame';
import {
  attempt,
  common,
  field,
  h,
  linkParameter,
  numberInput,
  openDialog,
  toggle,
} from '@recreo/ui/legacy';
import { newGame, storedGame, type Game, type Session } from './game';
import { t } from './words';

/** Larger boards open from files and links, but are no fun to deal by accident. */
const MAX_CUSTOM_SIDE = 100;

const LINK_PARAMETERS = ['seed', 'difficulty', 'rows', 'columns', 'colors', 'clearable'];

export const dealOf = (difficulty: Difficulty): Options => ({ difficulty, seed: randomSeed() });

/** Another deal like this one. */
export function redeal(options: Options): Options {
  return 'board' in options ? dealOf('medium') : { ...options, seed: randomSeed() };
}

/** The game of the link, or else the one that was being played, or else a new one. */
export function firstGame(): Game {
  const stored = storedGame();
  const linked = linkedOptions();
  if (!linked) return stored ?? newGame(dealOf('medium'));
  if (stored && JSON.stringify(stored.session.options) === JSON.stringify(linked)) return stored;
  return (
    attempt(
      () => newGame(linked),
      () => common().badLink,
    ) ??
    stored ??
    newGame(dealOf('medium'))
  );
}

/** A link's values are passed on unchecked: the engine says what is wrong with them. */
function linkedOptions(): Options | undefined {
  const [seed, difficulty = 'medium', rows, columns, colors, clearable] =
    LINK_PARAMETERS.map(linkParameter);
  if (seed === undefined) return undefined;
  if (rows === undefined && columns === undefined)
    return { difficulty: difficulty as Difficulty, seed };
  return {
    rows: Number(rows),
    columns: Number(columns),
    colors: Number(colors ?? 4),
    clearable: clearable === 'true',
    seed,
  };
}

/** Asks for a size, starting from that of the game in play. */
export async function askForDeal({ options, state }: Session): Promise<Options | undefined> {
  const dealt = 'board' in options ? undefined : options;
  const side = (length: number) =>
    numberInput(Math.min(length, MAX_CUSTOM_SIDE), 1, MAX_CUSTOM_SIDE);
  const rows = side(state.board.length);
  const columns = side(state.board[0]!.length);
  const colors = numberInput(dealt?.colors ?? 4, 2, COLORS.length);
  let clearable = dealt?.clearable ?? false;
  const accepted = await openDialog({
    title: t().customGame,
    accept: common().play,
    body: [
      h('div', { class: 'pairs' }, field(common().rows, rows), field(common().columns, columns)),
      field(t().colors, colors),
      toggle(t().clearable, clearable, (on) => (clearable = on)),
    ],
  });
  if (!accepted) return undefined;
  return {
    rows: rows.valueAsNumber,
    columns: columns.valueAsNumber,
    colors: colors.valueAsNumber,
    clearable,
    seed: randomSeed(),
  };
}
