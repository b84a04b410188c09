// The ways to ask for a new game. Each starts from the game on the screen, and keeps its scoring.
import { createSession, randomSeed } from '@recreo/core';
import type { Controller } from '@recreo/elements';
import { COLORS, engine, type Difficulty, type Options } from '@recreo/samegame';
import {
  common,
  difficultyPicker,
  field,
  h,
  numberInput,
  openDialog,
  select,
  signal,
  startGame,
  toggle,
} from '@recreo/ui';
import { nameOf, SCORINGS } from './scorings';
import { t } from './words';

export type Game = Controller<typeof engine>;

/** Larger boards open from files and links, but are no fun to deal by accident. */
const MAX_CUSTOM_SIDE = 100;

const start = (game: Game, options: Options) =>
  void startGame(game, () => createSession(engine, options));

const dealOf = ({ view }: Game, difficulty: Difficulty): Options => ({
  difficulty,
  seed: randomSeed(),
  variant: view.variant,
});

/** Another deal like this one. */
export function dealAgain(game: Game): void {
  const { options } = game.shown;
  start(game, 'board' in options ? dealOf(game, 'medium') : { ...options, seed: randomSeed() });
}

export function sizePicker(game: Game): HTMLElement {
  return difficultyPicker({
    value() {
      const { options } = game.shown;
      return 'difficulty' in options ? options.difficulty : undefined;
    },
    ask: () => askForDeal(game),
    start: (size) => start(game, typeof size === 'string' ? dealOf(game, size) : size),
  });
}

async function askForDeal({ shown: { options }, view }: Game): Promise<Options | undefined> {
  const dealt = 'board' in options ? undefined : options;
  const side = (length: number) =>
    numberInput(Math.min(length, MAX_CUSTOM_SIDE), 1, MAX_CUSTOM_SIDE);
  const rows = side(view.board.length);
  const columns = side(view.board[0]!.length);
  const colors = numberInput(dealt?.colors ?? 4, 2, COLORS.length);
  const scoring = signal(nameOf(view.variant) ?? 'classic');
  let clearable = dealt?.clearable ?? false;
  const accepted = await openDialog({
    title: t().customGame,
    accept: common().play,
    body: () => [
      h('div', { class: 'pairs' }, field(common().rows, rows), field(common().columns, columns)),
      field(t().colors, colors),
      field(
        t().scoring,
        select({
          label: t().scoring,
          choices: Object.keys(SCORINGS) as (keyof typeof SCORINGS)[],
          name: (name) => t().scorings[name],
          value: () => scoring.value,
          onChange: (name) => (scoring.value = name),
        }),
      ),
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
    variant: SCORINGS[scoring.value],
  };
}
